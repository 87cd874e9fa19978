import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fileName } from "#saves/files/file-name.ts";
import { contentsOf, readFile } from "#saves/files/read-file.ts";
import { migrate, MIGRATIONS } from "#saves/format/migrations.ts";
import { parseSave } from "#saves/format/parse.ts";
import { partsOf } from "#saves/journal/journal.ts";
import { redo, undo } from "#saves/journal/undo.ts";
import { VERSION } from "#saves/save.ts";
import { GAME_DEFINITIONS } from "#state/game-definitions.ts";
import { seeded } from "../support/chance.ts";
import { after, does, frozen, toldIn } from "../support/story.ts";

/** Decodes as a browser does a file with no byte-order mark. */
function read(text, encoding = "utf8") {
  const bytes = Buffer.from(text, encoding);
  const contents = contentsOf(bytes.toString(), bytes.length);
  return contents.ok ? parseSave(contents.saves[0], GAME_DEFINITIONS) : contents;
}

const FROZEN = GAME_DEFINITIONS.flatMap((kind) => [1, 2].map((version) => ({ kind, version })));

describe.each(FROZEN)("the frozen version $version save of $kind.id", ({ kind, version }) => {
  const text = frozen(`save-v${version}-${kind.id}`);
  const stored = JSON.parse(text);
  const { save } = read(text);
  const pretty = JSON.stringify(stored, null, 2);
  const altered = (fault) => read(JSON.stringify({ ...stored, ...fault }));

  test("opens whole, and its history can be walked both ways", () => {
    const { id, title, game, journal, drafts, writing } = stored;
    expect(save).toMatchObject({ version: 3, id, title, game, drafts, writing });
    const headed = save.journal.map((entry) => ({ ...entry, part: kind.headingOf(entry.part) }));
    expect(headed).toMatchObject(journal);
    // No heading is left as an id, in the journal or in the undo history.
    for (const [, part] of JSON.stringify(save).matchAll(/"part":"(.*?)"/g))
      expect(part).toMatch(/^(hour-\d|midnight|gift|situation-\d+|epilogue)$/);
    expect([save.undo.length, save.redo.length]).toEqual([stored.undo.length, stored.redo.length]);
    expect(save.undo.length).toBeGreaterThan(10);
    const walk = (way) => save.undo.map(() => (now) => way(kind, now));
    const walked = after(save, walk(undo), walk(redo));
    expect([walked.game, walked.drafts, toldIn(walked)]).toEqual([game, drafts, toldIn(save)]);
  });

  test.each([
    ["a byte-order mark", `\ufeff${text}`],
    ["indentation and CRLF", `\r\n${pretty.replaceAll("\n", "\r\n")}\r\n`],
    ["a Markdown fence", `\`\`\`json\n${pretty}\n\`\`\`\n`],
  ])("opens with %s", (_, variant) => expect(read(variant).save).toEqual(save));

  test("cut off anywhere, it says so", () => {
    const bytes = Buffer.from(text.trim());
    fc.assert(
      fc.property(fc.integer({ min: 1, max: bytes.length - 1 }), (length) => {
        expect(read(bytes.subarray(0, length)).reason).toMatch(/cut off/);
      }),
      seeded(300),
    );
  });

  test.each([
    [{ version: VERSION + 1 }, /newer version/],
    [{ version: "1" }, /“version”/],
    [{ journal: "none" }, /“journal”/],
    [{ game: { ...stored.game, phase: "tea" } }, /“phase”/],
    [{ journal: Array(100_001).fill({}) }, /limit of 100,000 entries/],
  ])("fault %# is named", (fault, reason) => expect(altered(fault).reason).toMatch(reason));

  test.each([
    [[{ ...stored.undo[0], changes: [{ path: ["__proto__", "x"], value: 1 }] }]],
    [[{ ...stored.undo[0], changes: [{ path: ["phase"], value: 1 }] }]],
    [[null]],
  ])("with bad undo step %#, it opens without its history", (steps) =>
    expect(altered({ undo: steps })).toMatchObject({
      lostHistory: true,
      save: { game: stored.game, undo: [], redo: [] },
    }),
  );

  test("with its ids in a muddle, writing overwrites no other passage", () => {
    const journal = ["One.", "Two."].map((prose) => ({ id: 2, part: "A", prose }));
    const muddled = { journal, lastEntry: 1, undo: [], redo: [] };
    const written = (writing) =>
      toldIn(after(altered({ ...muddled, writing }).save, does.write("N"), does.write("New.")));
    expect([written(null), written(2)]).toEqual([
      ["One.", "Two.", "New."],
      ["New.", "Two."],
    ]);
  });

  test("with any one value replaced, it is refused with a reason or stays usable", () => {
    const paths = [];
    const walk = (value, path) => {
      if (path.length) paths.push(path);
      if (value && typeof value === "object")
        for (const key of Object.keys(value).slice(0, 20)) walk(value[key], [...path, key]);
    };
    const small = { ...stored, undo: stored.undo.slice(-2), journal: stored.journal.slice(-2) };
    walk(small, []);
    fc.assert(
      fc.property(
        fc.constantFrom(...paths),
        fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.nat(9)),
        (path, value) => {
          const mutant = structuredClone(small);
          path.slice(0, -1).reduce((branch, key) => branch[key], mutant)[path.at(-1)] = value;
          const imported = read(JSON.stringify(mutant));
          if (!imported.ok) return void expect(imported.reason).toMatch(/^It .{10,}/);
          const walked = redo(kind, undo(kind, imported.save));
          expect(walked.game).toEqual(imported.save.game);
          expect(partsOf(walked.journal)).toBeInstanceOf(Array);
          expect(
            kind.play(walked.game, { type: "correct", group: "", label: "", value: "" }).ok,
          ).toBe(false);
        },
      ),
      seeded(600),
    );
  });
});

test.each([
  ["six-hours", { reserve: Array(9999).fill(6) }, /limit of 1,000 dice in one row/],
  ["midnight-and-sea", { kitty: 9999 }, /limit of 2,000 dice in one place/],
])("a game of %s with 9,999 dice is refused by the limit's name", (kind, dice, reason) => {
  const save = JSON.parse(frozen(`save-v1-${kind}`));
  expect(parseSave({ ...save, game: { ...save.game, ...dice } }, GAME_DEFINITIONS).reason).toMatch(
    reason,
  );
});

test("a save nested 3,000 deep is refused by the limit's name", () => {
  const deep = `"move":{"a":${"[".repeat(3000)}${"]".repeat(3000)},`;
  expect(read(frozen("save-v1-six-hours").replace('"move":{', deep)).reason).toMatch(
    /limit of 32 levels of nesting/,
  );
});

test("a file over 300 MB is refused unread", async () =>
  expect((await readFile({ size: 300_000_001, slice: () => new Blob(["{"]) })).reason).toMatch(
    /limit of 300 MB/,
  ));

test.each([
  ["", /empty/],
  ["# My story", /not a Two Midnights save/],
  ['{"name":"x"}', /not a Two Midnights save/],
  ["null", /not a Two Midnights save/],
  ['{"format":"two-midnights-save",,}', /no longer valid JSON/],
  ['{"format":"two-midnights-backup","version":2,"saves":1}', /“saves”/],
  [`{"format":"two-midnights-backup","version":${VERSION + 1}}`, /newer version/],
])("%j is refused", (text, reason) => expect(read(text).reason).toMatch(reason));

test.each(["latin1", "utf16le"])("unmarked %s is refused, not garbled", (encoding) =>
  expect(read('{"format":"two-midnights-save","title":"Zoë"}', encoding).reason).toMatch(/UTF-8/),
);

test("a replacement character that the player typed is no sign of a wrong encoding", () =>
  expect(read(frozen("save-v1-six-hours").replace("Odile at", "\ufffd")).save.title).toBe(
    "\ufffd the ball",
  ));

test("any bytes are refused with a reason", () => {
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), fc.json()), (bytes) => {
      expect(read(bytes).reason).toMatch(/^It/);
    }),
    seeded(2000),
  );
});

test.each(["[", '"', "\\", '{"a":', "x"])("megabytes of %j are refused", (unit) =>
  expect(read(`{"format":"two-midnights-save","a":${unit.repeat(2e6)}`).ok).toBe(false),
);

test.each([
  ["प्रिया at the ball", "प्रिया-at-the-ball.md"],
  ["Zoe\u0308: ../ a?", "zoe\u0308-a.md"],
  ["❤️", "game.md"],
])("%s is saved as %s", (title, name) => expect(fileName(title, "md")).toBe(name));

test("migrations run in order from the save's own version", () => {
  const chain = [(save) => ({ ...save, a: 1 }), (save) => ({ ...save, b: save.a ?? 0 })];
  expect([
    migrate({}, 1, GAME_DEFINITIONS[0], chain),
    migrate({}, 2, GAME_DEFINITIONS[0], chain),
  ]).toEqual([
    { a: 1, b: 1, version: 3 },
    { b: 0, version: 3 },
  ]);
});

test("every older version of a save has a migration", () =>
  expect(MIGRATIONS).toHaveLength(VERSION - 1));
