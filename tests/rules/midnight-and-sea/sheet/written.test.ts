import { describe, expect, test } from "vitest";
import { READY_MADE, SAMPLE } from "#data/midnight-and-sea/characters.data.ts";
import { build } from "#rules/midnight-and-sea/sheet/building.ts";
import { mark } from "#rules/midnight-and-sea/sheet/marking.ts";
import { missingFrom } from "#rules/midnight-and-sea/sheet/readiness.ts";
import { blankSheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { mended, missingUnderEitherReading } from "#rules/midnight-and-sea/sheet/starting.ts";
import {
  burnedNameRefusal,
  isSameCharacter,
  withEdit,
} from "#rules/midnight-and-sea/sheet/written.ts";
import { playAll } from "#rules/move.ts";

const ROOFTOPS = "runs for the rooftops";
const scared = { side: "midnight", slot: 0 } as const;
const burn = { type: "burn", ...scared };
const hums = { type: "write", ...scared, name: "hums", dice: 2, pool: "midnight" };
const convert = { type: "convert", from: 0, to: 2 };

const marked = (...marks) => playAll(mark, { sheet: SAMPLE, circled: [] }, marks).game.sheet;
const edited = (sheet, ...moves) => playAll(build, { sheet, twelveInAll: false }, moves).game.sheet;
const afterEdit = (sheet, ...moves) => {
  const before = mended(sheet, false);
  return withEdit(sheet, before, edited(before, ...moves));
};
const namesOn = (list) => list.slots.map((entry) => entry?.name ?? null);
const unrecorded = (sheet) => ({ ...sheet, written: undefined });

describe("mending gives back the written character", () => {
  test.each([
    ["a burn, and a new entry in its slot", [burn, hums]],
    ["two burns in one slot", [burn, hums, burn]],
    ["a converted Reaction", [convert]],
    ["a converted Reaction that burned", [convert, { type: "burn", side: "sea", slot: 2 }]],
    ["an entry that lost its last die", [{ type: "lower", side: "midnight", slot: 4 }]],
    ["an unburning into another slot", [burn, { type: "unburn", ...scared, slot: 2, burned: 0 }]],
    ["a raised entry", [{ type: "raise", ...scared }]],
  ])("after %s", (_, marks) => {
    expect(mended(marked(...marks), false)).toEqual(SAMPLE);
  });
});

describe("a played sheet with no record of what was written", () => {
  test("mends to the first entry of each slot, and moves a later one to an open slot", () => {
    expect(mended(unrecorded(marked(burn, hums)), false).midnight.slots).toEqual([
      { name: ROOFTOPS, dice: 3 },
      { name: "breaks something dear", dice: 2 },
      { name: "hums", dice: 1 },
      null,
      { name: "sells a secret", dice: 1 },
      null,
    ]);
  });

  test("mends to a sheet that is ready, however many dice it won", () => {
    const grow = [
      { type: "earn", side: "midnight" },
      { type: "raise", ...scared },
    ];
    const sheet = mended(unrecorded(marked(...Array(9).fill(grow).flat())), false);
    expect([sheet.midnight.slots[0].dice, missingFrom(sheet, false)]).toEqual([9, []]);
  });
});

describe("editing a character that has marks", () => {
  test("leaves the marks on the other entries", () => {
    const sheet = afterEdit(marked(burn), { type: "write", ...scared, slot: 1, name: "shouts" });
    expect(namesOn(sheet.midnight).slice(0, 2)).toEqual([null, "shouts"]);
    expect(namesOn(mended(sheet, false).midnight).slice(0, 2)).toEqual([ROOFTOPS, "shouts"]);
  });

  test("a reworded entry is live again, and one bought in its slot moves aside", () => {
    const { midnight } = afterEdit(marked(burn, hums), { type: "write", ...scared, name: "flees" });
    expect(namesOn(midnight).slice(0, 3)).toEqual(["flees", "breaks something dear", "hums"]);
    expect(midnight.burned).toEqual([]);
  });

  test("a reworded Reaction that was converted is not on both lists", () => {
    const { midnight, sea } = afterEdit(marked(convert), {
      type: "write",
      ...scared,
      name: "flees",
    });
    expect([midnight.slots[0].name, sea.slots[2]]).toEqual(["flees", null]);
  });

  test("a burned entry's name is refused in another slot, and cannot be rolled there", () => {
    const name = "Runs for the Rooftops";
    const sheet = afterEdit(marked(burn), { type: "write", ...scared, slot: 2, name });
    expect(burnedNameRefusal(mended(sheet, false), sheet, name).reason).toBe(
      "“Runs for the Rooftops” has burned, and can never be written again.",
    );
    expect(sheet.midnight.slots[2]).toBeNull();
    expect(burnedNameRefusal(SAMPLE, marked(burn), ROOFTOPS)).toBeNull();
  });

  test("typing past a burned entry's name leaves that entry burned", () => {
    const type = (sheet, name) => afterEdit(sheet, { type: "write", ...scared, slot: 2, name });
    const { midnight } = [ROOFTOPS, `${ROOFTOPS} again`].reduce(type, marked(burn));
    expect(midnight.burned).toEqual([{ name: ROOFTOPS, dice: 3, slot: 0 }]);
    expect(midnight.slots[2].name).toBe("runs for the rooftops again");
  });
});

test.each([
  ["one word changed", edited(SAMPLE, { type: "write", ...scared, name: "flees" }), true],
  ["marks", marked(burn, hums), true],
  ["another name", { ...SAMPLE, name: "Kit" }, false],
  ["the same name and other words", { ...READY_MADE[1], name: "Wren" }, false],
])("a sheet with %s is, or is not, the same character", (_, sheet, same) => {
  expect(isSameCharacter(SAMPLE, sheet)).toBe(same);
});

test("a character is unfinished by what is written, and not by what has burned", () => {
  expect(missingUnderEitherReading(marked(burn))).toEqual([]);
  expect(missingUnderEitherReading({ ...blankSheet(), name: "Ink" })[0]).toBe(
    "Fill in “Who is (s)he?”.",
  );
});
