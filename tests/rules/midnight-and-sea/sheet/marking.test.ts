import { expect, test } from "vitest";
import { SAMPLE } from "#data/midnight-and-sea/characters.data.ts";
import { mark, poolsForEntry } from "#rules/midnight-and-sea/sheet/marking.ts";
import { playAll } from "#rules/move.ts";

const marking = (...marks) => playAll(mark, { sheet: SAMPLE, circled: [] }, marks);
const burn = { type: "burn", side: "midnight", slot: 0 };
const action = (slot) => ({
  type: "write",
  side: "sea",
  slot,
  name: `dives ${slot}`,
  dice: 2,
  pool: "midnight",
});

test("right after a burn and its bonus die, the other pool pays for the related entry", () => {
  const { sheet } = marking(burn, { type: "earn", side: "midnight" }, action(2)).game;
  expect([sheet.midnight.pool, sheet.sea.pool, sheet.sea.slots[2].dice]).toEqual([5, 6, 2]);
});

test.each([
  ["with no burn", [action(2)]],
  ["for a second entry", [burn, action(2), action(3)]],
  ["after another mark", [burn, { type: "raise", side: "midnight", slot: 1 }, action(2)]],
  ["on the list that burned", [burn, { ...action(2), side: "midnight", pool: "sea" }]],
])("the other pool does not pay %s", (_, marks) => {
  expect(marking(...marks).reason).toBe(
    "The other pool can pay only for one related entry, right after a burn.",
  );
});

test("a live entry is raised from its own pool, even after a burn", () => {
  const { sheet } = marking(burn, { type: "raise", side: "sea", slot: 0, pool: "midnight" }).game;
  expect([sheet.midnight.pool, sheet.sea.pool]).toEqual([6, 5]);
});

test("the pools that are offered are those that may pay", () => {
  expect(poolsForEntry(marking().game, "sea")).toEqual(["sea"]);
  expect(poolsForEntry(marking(burn).game, "sea")).toEqual(["midnight", "sea"]);
  expect(poolsForEntry(marking(burn).game, "midnight")).toEqual(["midnight"]);
});
