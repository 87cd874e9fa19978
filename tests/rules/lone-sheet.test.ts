import { describe, expect, test } from "vitest";
import { SAMPLE } from "#data/midnight-and-sea/characters.data.ts";
import { build } from "#rules/midnight-and-sea/sheet/building.ts";
import { mark } from "#rules/midnight-and-sea/sheet/marking.ts";
import { diceOn } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { mended, underReading } from "#rules/midnight-and-sea/sheet/starting.ts";

const scared = { side: "midnight", slot: 0 } as const;
const desperate = { side: "midnight", slot: 4 } as const;
const ROOFTOPS = SAMPLE.midnight.slots[0].name;

function marking(...marks) {
  let played = { ok: true, game: { sheet: SAMPLE, circled: [] } };
  for (const move of marks) {
    expect(played.ok, played.reason).toBe(true);
    played = mark(played.game, move);
  }
  return played;
}
const marked = (...marks) => marking(...marks).game.sheet;

describe("building", () => {
  const building = { sheet: SAMPLE, twelveInAll: false };

  test("a die goes from the pool to the line, and says so as data", () => {
    const { game, events } = build(building, { type: "commit", ...scared, dice: 1 });
    expect([game.sheet.midnight.slots[0].dice, game.sheet.midnight.pool]).toEqual([4, 5]);
    expect(events).toEqual([
      { type: "dice", from: "sheet-pool:midnight", to: "sheet-line:midnight:0", count: 1 },
    ]);
  });

  test("an erased line gives its dice back", () => {
    const { midnight } = build(building, { type: "erase", ...scared }).game.sheet;
    expect([midnight.slots[0], midnight.pool]).toEqual([null, 9]);
  });

  test.each([
    [{ type: "commit", side: "midnight", slot: 6, dice: 1 }, "six lines"],
    [{ type: "write", side: "moon", slot: 0, name: "x" }, "six lines"],
    [{ type: "commit", ...scared, dice: 5 }, "one at a time"],
    [{ type: "commit", side: "midnight", slot: 2, dice: -1 }, "no die to take back"],
    [{ type: "shift-pool", to: "sea" }, "its own starting dice"],
  ])("%j is refused", (move, reason) => {
    expect(build(building, move).reason).toContain(reason);
  });

  test("another reading of the starting dice keeps the dice that were won", () => {
    const sheet = marked({ type: "earn", side: "sea" });
    const inAll = underReading(sheet, true);
    expect(diceOn(inAll)).toBe(13);
    expect(underReading(inAll, false)).toEqual(sheet);
  });

  test("mending undoes burns, winnings and Assets, and an entry bought in a burned slot", () => {
    const burn = { type: "burn", ...scared };
    const gain = { type: "gain", kind: "assets", item: "Dog", value: 1 };
    expect(mended(marked(burn, gain, { type: "earn", side: "sea" }), false)).toEqual(SAMPLE);
    const rewritten = marked(burn, {
      type: "write",
      ...scared,
      name: "hums",
      dice: 1,
      pool: "midnight",
    });
    expect(mended(rewritten, false)).toEqual(SAMPLE);
  });
});

describe("marking a sheet at a paper table", () => {
  const burn = { type: "burn", ...scared };

  test("a burned entry frees its line, and comes back at one die less", () => {
    expect(marked(burn).midnight).toMatchObject({ burned: [{ name: ROOFTOPS }], seenBurn: true });
    const { midnight } = marked(burn, { type: "unburn", side: "midnight", slot: 2, burned: 0 });
    expect([midnight.slots[2], midnight.burned]).toEqual([{ name: ROOFTOPS, dice: 2 }, []]);
  });

  test("an entry that loses its last die is erased, not burned", () => {
    const { midnight } = marked({ type: "lower", ...desperate });
    expect([midnight.slots[4], midnight.burned]).toEqual([null, []]);
  });

  test("a converted Reaction keeps its name and its dice", () => {
    const { midnight, sea } = marked({ type: "convert", from: 0, to: 2 });
    expect([midnight.slots[0], sea.slots[2]]).toEqual([null, SAMPLE.midnight.slots[0]]);
  });

  test("a second tap takes a circle off", () => {
    const [gun, dog] = ["Gun", "Dog"].map((item) => ({ type: "circle", item }));
    expect(marking(gun, dog, gun).game.circled).toEqual(["Dog"]);
  });

  test.each([
    [
      "never be written again",
      [burn, { type: "write", ...scared, name: ROOFTOPS, dice: 1, pool: "midnight" }],
    ],
    ["no live entry", [burn, burn]],
    [
      "worth 2 or more",
      [
        { type: "burn", ...desperate },
        { type: "unburn", ...desperate, burned: 0 },
      ],
    ],
    ["open line", [{ type: "convert", from: 0, to: 0 }]],
    ["pool holds 0", Array(7).fill({ type: "raise", ...scared })],
    ["either setting's lists", [{ type: "gain", kind: "assets", item: "Cake", value: 1 }]],
    ["worth 1 to", [{ type: "gain", kind: "assets", item: "Dog", value: 0 }]],
    ["not on the sheet", [{ type: "lose", kind: "liabilities", at: 0 }]],
  ])("is refused: %s", (reason, marks) => {
    expect(marking(...marks).reason).toContain(reason);
  });
});
