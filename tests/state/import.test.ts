import * as fc from "fast-check";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { midnightAndSea } from "../../src/state/midnight-and-sea/playable.ts";
import { redo, undo } from "../../src/saves/history.ts";
import { readBytes, readFile } from "../../src/saves/import.ts";
import { toMarkdown } from "../../src/saves/markdown.ts";
import { migrate } from "../../src/saves/migrations.ts";
import { sixHours } from "../../src/state/six-hours/playable.ts";
import { seeded } from "../support/chance.ts";

const KINDS = [sixHours, midnightAndSea];
const read = (text, encoding = "utf8") => readBytes(Buffer.from(text, encoding), KINDS);

describe.each(KINDS)("the frozen version 1 save of $id", (kind) => {
  const text = readFileSync(`tests/fixtures/save-v1-${kind.id}.json`, "utf8");
  const save = JSON.parse(text);
  const pretty = JSON.stringify(save, null, 2);

  test("opens whole, and its history can be walked both ways", () => {
    let [opened] = read(text).saves;
    expect(opened).toEqual(save);
    const steps = opened.undo.length;
    expect(steps).toBeGreaterThan(10);
    for (let step = 0; step < steps; step++) opened = undo(opened);
    for (let step = 0; step < steps; step++) opened = redo(opened);
    expect(opened).toEqual(save);
  });

  test.each([
    ["a byte-order mark", Buffer.from(`\ufeff${text}`)],
    ["indentation and CRLF", Buffer.from(`\r\n${pretty.replaceAll("\n", "\r\n")}\r\n`)],
    ["a Markdown fence", Buffer.from(`\`\`\`json\n${pretty}\n\`\`\`\n`)],
    ["UTF-16", Buffer.from(`\ufeff${pretty}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
    ["UTF-16 with no mark", Buffer.from(text, "utf16le")],
  ])("opens with %s", (_, bytes) => expect(readBytes(bytes, KINDS).saves).toEqual([save]));

  test("cut off anywhere, it says so", () => {
    const bytes = Buffer.from(text.trim());
    fc.assert(
      fc.property(fc.integer({ min: 1, max: bytes.length - 1 }), (length) => {
        expect(readBytes(bytes.subarray(0, length), KINDS).reason).toMatch(/cut off/);
      }),
      seeded(300),
    );
  });

  test.each([
    [{ version: 2 }, /newer version/],
    [{ version: "1" }, /“version”/],
    [{ journal: "none" }, /“journal”/],
    [{ game: { ...save.game, phase: "tea" } }, /“phase”/],
    [{ undo: [{ ...save.undo[0], changes: [{ path: ["__proto__", "x"], value: 1 }] }] }, /“undo”/],
    [{ undo: [{ ...save.undo[0], changes: [{ path: ["phase"], value: 1 }] }] }, /“undo”/],
  ])("fault %# is named", (fault, reason) =>
    expect(read(JSON.stringify({ ...save, ...fault })).reason).toMatch(reason),
  );

  test("with any one value replaced, it is refused with a reason or stays usable", () => {
    const paths = [];
    const walk = (value, path) => {
      if (path.length) paths.push(path);
      if (value && typeof value === "object")
        for (const key of Object.keys(value).slice(0, 20)) walk(value[key], [...path, key]);
    };
    const small = { ...save, undo: save.undo.slice(-2), journal: save.journal.slice(-2) };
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
          expect(toMarkdown(redo(undo(imported.saves[0])), true)).toMatch(/^# /);
          expect(
            kind.play(imported.saves[0].game, { type: "correct", group: "", label: "", value: "" })
              .ok,
          ).toBe(false);
        },
      ),
      seeded(1500),
    );
  });
});

test.each([
  ["", /empty/],
  ["# My story", /not a Two Midnights save/],
  ['{"name":"x"}', /not a Two Midnights save/],
  ["null", /not a Two Midnights save/],
  ['{"format":"two-midnights-save",,}', /no longer valid JSON/],
])("%j is refused", (text, reason) => expect(read(text).reason).toMatch(reason));

test("letters in a legacy encoding are refused, not garbled", () =>
  expect(read('{"title":"Zoë"}', "latin1").reason).toMatch(/UTF-8/));

test("a file over 20 MB is refused unread", async () =>
  expect(
    (await readFile({ size: 20_000_001, arrayBuffer: () => expect.unreachable() }, KINDS)).reason,
  ).toMatch(/20 MB/));

test("any bytes are refused with a reason", () => {
  fc.assert(
    fc.property(
      fc.oneof(
        fc.uint8Array(),
        fc.json().map((text) => Buffer.from(text)),
      ),
      (bytes) => {
        expect(readBytes(bytes, KINDS).reason).toMatch(/^It/);
      },
    ),
    seeded(2000),
  );
});

test.each(["[", '"', "\\", '{"a":', "x"])("megabytes of %j are refused", (unit) =>
  expect(read(`{"format":"two-midnights-save","a":${unit.repeat(2e6)}`).ok).toBe(false),
);

test("migrations run in order from the save's own version", () => {
  const chain = [(save) => ({ ...save, a: 1 }), (save) => ({ ...save, b: save.a ?? 0 })];
  expect([migrate({}, 1, chain), migrate({}, 2, chain)]).toEqual([
    { a: 1, b: 1, version: 3 },
    { b: 0, version: 3 },
  ]);
});
