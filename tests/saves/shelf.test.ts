import { describe, expect, test, vi } from "vitest";
import { backUp } from "#saves/files/backup.ts";
import { contentsOf, readFile } from "#saves/files/read-file.ts";
import { erase, listSaves, moveToBin, updateSave } from "#saves/storage/saved-games.ts";
import { GAME_DEFINITIONS } from "#state/game-definitions.ts";
import { namesUnder, read, write } from "#state/local-storage.ts";
import { keepBoth, replaceMine, restore } from "#state/shelf/import.ts";
import { localDataForBackup } from "#state/shelf/local-data-backup.ts";
import { LOCAL_STORE, moveLocalSaves, openGame } from "#state/shelf/shelf.ts";
import { sixHours } from "#state/six-hours/definition.ts";
import {
  allStored,
  clearDatabase,
  fillDatabase,
  freshBrowser,
  lastWords,
} from "../support/database.ts";
import { after, does, frozen, headingsOf, newEvening, toldIn } from "../support/story.ts";

freshBrowser();

/** All that a browser held after an evening with the first edition, by name. */
const DUMP = Object.fromEntries(
  Object.entries(JSON.parse(frozen("storage-v1"))).map(([key, text]) => [
    key.replace("two-midnights:/two-midnights/:", ""),
    text,
  ]),
);
const OLD_GAMES = Object.keys(DUMP).filter((name) => /^(game|gone):/.test(name));
const loadDump = () => Object.entries(DUMP).forEach(([name, text]) => write(name, text));
const titled = async (start) =>
  (await allStored()).find(({ save }) => save.title.startsWith(start));
const importText = (text) => restore("file", contentsOf(text, Infinity));
const importBlob = async (file) => restore("file", await readFile(file));
const importSave = async (save) => (await importText(JSON.stringify(save))).games[0];

describe("the first edition's storage", () => {
  test("moves into the database letter for letter, and only its games leave localStorage", async () => {
    loadDump();
    await moveLocalSaves();
    const stored = await allStored();
    expect(
      stored
        .map(({ metadata, text }) => [`${metadata.deleted ? "gone" : "game"}:${metadata.id}`, text])
        .sort(),
    ).toEqual(OLD_GAMES.map((name) => [name, DUMP[name]]));
    expect(namesUnder("").sort()).toEqual(
      Object.keys(DUMP).filter((name) => !OLD_GAMES.includes(name)),
    );
    expect(stored.filter(({ metadata }) => metadata.over).map(({ save }) => save.title)).toEqual([
      "Odile at the ball",
    ]);
    for (const { save, text } of stored) {
      const { game, drafts, undo, redo } = JSON.parse(text);
      expect([save.game, save.drafts, save.undo.length, save.redo.length]).toEqual([
        game,
        drafts,
        undo.length,
        redo.length,
      ]);
    }
  });

  test("opens with its undone moves and their words in the right places", async () => {
    loadDump();
    await moveLocalSaves();
    const evening = (await titled("प्रिया")).save;
    expect(headingsOf(evening)).toEqual(["Hour one"]);
    expect(does.redo(evening).journal.slice(-2)).toMatchObject([
      { move: { type: "end-hour" } },
      { part: "hour-2", prose: "The second hour begins badly." },
    ]);
    const table = (await titled("Wren")).save;
    expect(Object.values(table.drafts)).toContain("A door that is not there.");
    expect(toldIn(table).slice(-1)).toEqual(["She keeps running."]);
    expect(toldIn(does.redo(table)).slice(-1)).toEqual(["A door that is not there."]);
  });

  test("stays where it is, and still opens and backs up, while the database has no room", async () => {
    loadDump();
    const full = fillDatabase();
    expect(await moveLocalSaves()).toBe("full");
    expect(OLD_GAMES.map(read)).toEqual(OLD_GAMES.map((name) => DUMP[name]));
    expect(JSON.parse(await (await backUp(LOCAL_STORE, {})).file.text())).toMatchObject({
      saves: { length: 3 },
      deleted: { length: 1 },
    });
    const { session } = await openGame(sixHours, OLD_GAMES[1].slice("game:".length));
    await session.flush();
    expect(session.$state.get()).toMatchObject({
      storageFailure: "full",
      save: { title: "Odile at the ball" },
    });
    full.mockRestore();
  });

  test("is not copied again over later play if the browser died before the originals went", async () => {
    loadDump();
    await Promise.all([moveLocalSaves(), moveLocalSaves()]);
    await updateSave(
      (await titled("Odile")).metadata.id,
      GAME_DEFINITIONS,
      does.write("Played on."),
    );
    const before = await allStored();
    loadDump();
    await moveLocalSaves();
    expect([before.length, await allStored(), namesUnder("game:")]).toEqual([4, before, []]);
  });

  test("picks up what an old tab writes later, as a second game if both have played on", async () => {
    const start = { ...newEvening(), id: "old" };
    async function oldTabWrites(prose, minute) {
      write(
        "game:old",
        JSON.stringify({ ...does.write(prose)(start), updated: `2026-01-01T00:0${minute}:00Z` }),
      );
      await moveLocalSaves();
    }
    await oldTabWrites("one", 1);
    await oldTabWrites("two", 2);
    expect(await lastWords()).toEqual(["two"]);
    await updateSave("old", GAME_DEFINITIONS, does.write("new tab"));
    await oldTabWrites("three", 3);
    await oldTabWrites("four", 4);
    expect(await lastWords()).toEqual(["four", "new tab"]);
  });

  test("keeps what cannot be read, with the reason", async () => {
    const newer = frozen("save-v1-six-hours").replace('"version":1', '"version":9');
    write("game:cut", '{"format":');
    write("game:newer", newer);
    await moveLocalSaves();
    expect(await allStored()).toMatchObject([
      { text: '{"format":', metadata: { reason: expect.stringMatching(/damaged/) } },
      { text: newer, metadata: { reason: expect.stringMatching(/newer version/) } },
    ]);
  });
});

describe("a backup", () => {
  const everything = async () => ({
    games: (await allStored()).map(({ save, text, metadata }) => [
      save ?? text,
      !!metadata.deleted,
    ]),
    local: Object.fromEntries(
      namesUnder("").flatMap((name) => (name.startsWith("revision:") ? [] : [[name, read(name)]])),
    ),
  });

  test("holds everything that the player made, and restoring it twice doubles nothing", async () => {
    loadDump();
    write("game:cut", '{"format":');
    await moveLocalSaves();
    const before = await everything();
    const backup = (await backUp(LOCAL_STORE, localDataForBackup())).file;
    await clearDatabase();
    for (const name of namesUnder("")) write(name, null);
    await importBlob(backup);
    expect(await everything()).toEqual(before);
    expect((await importBlob(backup)).games.map(({ is }) => is)).toEqual(Array(4).fill("same"));
    expect(await everything()).toEqual(before);
  });

  test("of the first edition restores its games of both kinds", async () => {
    await importText(frozen("backup-v1"));
    expect((await listSaves()).map(({ kind }) => kind).sort()).toEqual([
      "midnight-and-sea",
      "six-hours",
      "six-hours",
    ]);
  });
});

describe("importing", () => {
  const [mine, theirs] = ["mine", "theirs"].map((prose) => after(newEvening(), does.write(prose)));

  test("one file three times makes one game, and brings it back if it was deleted", async () => {
    const outcomes = [await importSave(mine), await importSave(mine), await importSave(mine)];
    expect(outcomes.map(({ is }) => is)).toEqual(["added", "same", "same"]);
    await moveToBin(mine.id);
    await importSave(mine);
    expect(await listSaves()).toMatchObject([{ deleted: undefined }]);
  });

  test.each([
    [keepBoth, []],
    [replaceMine, ["mine"]],
  ])(
    "another version changes nothing until asked, and answer %# loses neither",
    async (settle, deleted) => {
      await importSave(mine);
      expect((await importSave(theirs)).is).toBe("clash");
      expect(await lastWords()).toEqual(["mine"]);
      await settle(theirs);
      expect(await lastWords()).toEqual(["mine", "theirs"]);
      const bin = (await allStored()).filter(({ metadata }) => metadata.deleted);
      expect(bin.map(({ save }) => toldIn(save).at(-1))).toEqual(deleted);
    },
  );

  test("only a deleted game can be erased", async () => {
    await importSave(mine);
    await erase([mine.id]);
    expect(await lastWords()).toEqual(["mine"]);
    await moveToBin(mine.id);
    await erase([mine.id]);
    expect(await lastWords()).toEqual([]);
  });

  test("the shelf is listed without reading a journal", async () => {
    await importText(frozen("backup-v1"));
    const opened = vi.spyOn(IDBDatabase.prototype, "transaction");
    expect(await listSaves()).toHaveLength(3);
    expect(opened.mock.calls.map(([stores]) => stores)).toEqual(["labels"]);
  });
});
