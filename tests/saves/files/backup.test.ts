import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { backUp } from "#saves/files/backup.ts";
import { outlineOf } from "#saves/files/outline.ts";
import { contentsOf, readFile } from "#saves/files/read-file.ts";
import { listSaves } from "#saves/storage/saved-games.ts";
import { restore } from "#state/shelf/import.ts";
import { LOCAL_STORE } from "#state/shelf/shelf.ts";
import { seeded } from "../../support/chance.ts";
import { allStored, clearDatabase, freshBrowser } from "../../support/database.ts";
import { released } from "../../support/released.ts";
import { frozen } from "../../support/story.ts";

freshBrowser();

const BACKUP = released("backup.json");
const SHARED = JSON.parse(released("shared-six-hours.export.json"));
const read = (text) => readFile(new Blob([text]));
const restoreFile = async (text) => restore("file", await read(text));
const backupOf = (saves) => JSON.stringify({ format: "two-midnights-backup", version: 2, saves });

test("an outline and its items make up the JSON that they came from", async () => {
  const tricky = fc.string({ unit: fc.constantFrom(...'"\\[]{},é🎭 ') });
  const item = fc.oneof(tricky, fc.dictionary(tricky, fc.oneof(tricky, fc.array(tricky))));
  await fc.assert(
    fc.asyncProperty(fc.array(item), tricky, fc.nat(2), async (list, text, indent) => {
      const data = { before: text, list, object: { inner: [text] } };
      const { json, items } = await outlineOf(new Blob([JSON.stringify(data, null, indent)]));
      const texts = await Promise.all(items.map((one) => one.text()));
      expect(texts.map((one) => JSON.parse(one))).toEqual(list);
      expect(JSON.parse(await json.text())).toEqual({
        ...data,
        list: list.map((_, index) => String(index)),
      });
    }),
    seeded(500),
  );
});

test.each([
  ["release 1", frozen("backup-v1"), 3],
  ["release 2", BACKUP, 6],
  ["release 2, with a byte-order mark", `\ufeff${BACKUP}`, 6],
  ["release 2, indented", JSON.stringify(JSON.parse(BACKUP), null, 2), 6],
])("the backup of %s restores the same games as when it is read whole", async (_, text, count) => {
  const games = async () => (await allStored()).map(({ save }) => save);
  await restore("file", contentsOf(text, Infinity));
  const whole = await games();
  await clearDatabase();
  await restoreFile(text);
  expect([whole.length, await games()]).toEqual([count, whole]);
});

test("a backup is restored with no more than one game as a string", async () => {
  await restoreFile(backupOf(Array.from({ length: 30 }, (_, n) => ({ ...SHARED, id: `g${n}` }))));
  const { file } = await backUp(LOCAL_STORE, {});
  await clearDatabase();
  const text = vi.spyOn(Blob.prototype, "text");
  await restore("file", await readFile(file));
  expect(await listSaves()).toHaveLength(30);
  expect(Math.max(...text.mock.contexts.map(({ size }) => size))).toBeLessThan(file.size / 29);
});

test("a game that cannot be opened is stored as it is, and the others are restored", async () => {
  const [good, newer, garbled] = [SHARED, { ...SHARED, version: 99 }, { id: "garbled" }];
  const text = backupOf([good, newer, garbled]).replace('"garbled"', "garbled");
  expect(await restoreFile(text)).toMatchObject({ games: [{ is: "added" }], unreadable: 2 });
  expect((await allStored()).flatMap(({ ok, text }) => (ok ? [] : text))).toEqual([
    JSON.stringify(newer),
    '{"id":garbled}',
  ]);
});

test("a backup cut off anywhere says so", async () => {
  const bytes = Buffer.from(BACKUP);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 40, max: bytes.length - 1 }), async (length) => {
      expect((await read(bytes.subarray(0, length))).reason).toMatch(/cut off/);
    }),
    seeded(200),
  );
});

test.each(["{", '{\n  "form', '{"drafts":{},"for', '{"deleted":[{"id":"a"'])(
  "a file cut off before it names its format says so: %j",
  (text) => expect(contentsOf(text, text.length).reason).toMatch(/cut off/),
);

test.each([
  ["a backup", BACKUP],
  ["a save", JSON.stringify(SHARED)],
])("%s whose version is in quotation marks says so", async (_, text) => {
  const contents = contentsOf(text.replace('"version":2', '"version":"2"'), Infinity);
  const { reason } = contents.ok ? (await restore("file", contents)).games[0] : contents;
  expect(reason).toBe(
    "It is damaged: its “version” is text, and must be a number with no quotation marks.",
  );
});
