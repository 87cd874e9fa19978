import * as fc from "fast-check";
import assert from "node:assert/strict";
import { describe, expect, test } from "vitest";
import { READY_MADE } from "#data/midnight-and-sea/characters.data.ts";
import { chanceToResolve, midnightAndSea } from "#rules/index.ts";
import { itemsOf } from "#rules/midnight-and-sea/lists.ts";
import { awardPool } from "#rules/midnight-and-sea/moves/audience.ts";
import { anySeed, anySwitches, chance, seeded } from "../support/chance.ts";
import { movesOf } from "../support/moves.ts";
import { seaMoves } from "../support/sea-player.ts";

const { deciderOf, newGame, play, seatsFor, USUAL_SWITCHES } = midnightAndSea;
const { after, why } = movesOf(play);

const seats = (count) => READY_MADE.slice(0, count).map((sheet) => ({ name: "", sheet }));
const table = (count = 4, switches = {}) =>
  newGame(seats(count), 0, { ...USUAL_SWITCHES, ...switches }).game;
const frame = { type: "frame", items: ["Dog"], text: "" };
const facing = (game, dice, slot = 0) =>
  after(game, frame, { type: "choose", slot }, { type: "stake", dice });
const roll = (faces) => ({ type: "roll", faces, assets: [], liabilities: [] });
const kinds = (game, move) => play(game, move).events.map(({ type }) => type);

function counted({ kitty, situation, players }) {
  const spots = { kitty, stake: situation.stake };
  for (const { dice } of situation.shares) spots.stake += dice;
  players.forEach(({ sheet }, seat) => {
    for (const side of ["midnight", "sea"]) {
      spots[`pool:${seat}:${side}`] = sheet[side].pool;
      for (const [slot, entry] of sheet[side].slots.entries())
        spots[`line:${seat}:${side}:${slot}`] = entry?.dice ?? 0;
    }
  });
  return spots;
}

describe("events", () => {
  test("account for every die on every spot, in 150 random games with corrections", () => {
    const anyTable = [anySeed, fc.integer({ min: 2, max: 8 }), anySwitches(USUAL_SWITCHES)];
    fc.assert(
      fc.property(fc.tuple(...anyTable), ([seed, count, switches]) => {
        const random = chance(seed);
        let game = table(count, switches);
        while (game.phase !== "ended") {
          const value = String(1 + random.below(9));
          const corrections = [
            { type: "correct", group: "Table", label: "Stake", value },
            { type: "correct", group: "Seat 1: Wren", label: "SEA pool", value },
          ];
          const tried = [...random.some(corrections, 40), ...seaMoves(game, random)];
          const move = tried.find((candidate) => play(game, candidate).ok);
          const { events, game: next } = play(game, move);
          const spots = { ...counted(game), outside: Infinity };
          for (const { from, to, count } of events.filter(({ type }) => type === "dice")) {
            spots[from] -= count;
            spots[to] += count;
            assert(count > 0 && spots[from] >= 0, `${move.type} overdraws ${from}`);
          }
          assert.deepEqual(spots, { ...counted(next), outside: Infinity }, move.type);
          assert(seatsFor(game, move).length, `${move.type} is nobody's`);
          game = next;
        }
      }),
      seeded(150),
    );
  });

  test("a failed roll pays its bonus, then burns", () =>
    expect(play(facing(table(), 4), roll([4, 1, 2])).events).toEqual([
      expect.objectContaining({ type: "attempt", faces: [4, 1, 2], stake: 4 }),
      { type: "dice", from: "outside", to: "pool:0:midnight", count: 1 },
      { type: "burn", seat: 0, side: "midnight", slot: 0, entry: "runs for the rooftops" },
      { type: "dice", from: "line:0:midnight:0", to: "outside", count: 3 },
    ]));

  test("a slip at SEA crosses and hands over", () => {
    const game = after(table(), { type: "cross", slot: 0 }, { ...frame, items: ["Orca"] });
    expect(kinds(game, { type: "call-slip" })).toEqual(["slip", "crossing", "handover"]);
  });
});

describe("whose decision it is", () => {
  test.each([0, 2])(
    "a Voyager with nothing live and %i dice decides, not the Navigator",
    (pool) => {
      const game = table();
      expect(deciderOf(game)).toBe(1);
      Object.assign(game.players[0].sheet.midnight, { slots: Array(6).fill(null), pool });
      expect(deciderOf(game)).toBe(0);
    },
  );

  test.each([
    [frame, [1]],
    [{ type: "choose", slot: 0 }, [0]],
    [{ type: "bring", kind: "assets" }, [0]],
    [{ type: "bring", kind: "liabilities" }, [1]],
    [{ type: "raise", seat: 3 }, [3]],
    [{ type: "helper", seat: 2, selfPaid: true }, [2]],
    [{ type: "helper", seat: 2, selfPaid: false }, [0]],
    [{ type: "award", seat: 3 }, [3]],
    [{ type: "slip" }, [0]],
    [{ type: "call-slip" }, [0, 1, 2, 3]],
  ])("%j belongs to seats %j", (move, owners) => expect(seatsFor(table(), move)).toEqual(owners));

  test("a slip called in Midnight waits for the Voyager's die, or is dismissed", () => {
    const choosing = after(table(), frame, { type: "choose", slot: 0 });
    const called = after(choosing, { type: "call-slip" });
    expect(deciderOf(called)).toBe(0);
    expect(why(called, { type: "stake", dice: 1 })).toMatch(/pay for the slip/);
    expect(after(called, { type: "dismiss-slip" })).toEqual(choosing);
    const paid = after(called, { type: "slip", forfeit: { side: "sea", slot: null } });
    expect([paid.players[0].setting, paid.voyager]).toEqual(["sea", 3]);
  });
});

describe("the Audience", () => {
  const over = () => after(facing(table(5, { audience: true }), 1, 5), { type: "give-up" });
  const gift = (seat) => ({ seat, navigator: "sea", voyager: null });

  test("passes with one move", () =>
    expect(after(over(), { type: "awards", given: [] })).toMatchObject({ turn: 2, kitty: 40 }));
  test("gives together", () =>
    expect(after(over(), { type: "awards", given: [gift(4), gift(2)] }).kitty).toBe(38));
  test("gives singly in any order, once each", () => {
    const game = after(over(), { type: "award", ...gift(4) });
    expect(game.waiting).toEqual([2, 3]);
    expect(why(game, { type: "award", ...gift(4) })).toMatch(/no award left/);
    expect(why(game, { type: "awards", given: [gift(2), gift(2)] })).toMatch(/no award left/);
  });
  test("pays into the pool that the receiver names", () => {
    const game = after(over(), { type: "receive", receiver: "voyager", side: "sea" });
    expect([awardPool(game, "voyager"), awardPool(game, "navigator")]).toEqual(["sea", "midnight"]);
  });
});

describe("what the table agrees", () => {
  const audience = { type: "option", rule: "audience", on: true };
  test("an optional rule is turned on between situations only", () => {
    expect(after(table(), audience).switches.audience).toBe(true);
    expect(why(after(table(), frame), audience)).toMatch(/Not now/);
    expect(why(table(2), audience)).toMatch(/at least 3/);
  });
  test("items are struck and restored, but never a whole setting's", () => {
    const strike = (item, struck = true) => ({ type: "strike", item, struck });
    expect(play(table(), strike("Gun")).lines).toHaveLength(1);
    expect(play(table(), { ...strike("Gun"), quiet: true }).lines).toEqual([]);
    expect(after(table(), strike("Gun"), strike("Dog"), strike("Gun", false)).struck).toEqual([
      "Dog",
    ]);
    expect(newGame(seats(2), 0, USUAL_SWITCHES, itemsOf("sea")).reason).toMatch(/Leave one item/);
  });
});

describe("impossible input", () => {
  test.each([
    [null, /an object/],
    [{ type: "toString" }, /no move called/],
    [{ type: "frame" }, /“items”/],
    [{ type: "raise", seat: 0, side: "name", slot: 0 }, /“side”/],
    [{ type: "raise", seat: "length", side: "sea", slot: 0 }, /“seat”/],
    [{ type: "buy", seat: 0, side: "sea", slot: 2, name: 7, dice: 1 }, /“name”/],
    [{ type: "buy", seat: 0, side: "sea", slot: 2, name: "a", dice: 0.5 }, /“dice”/],
  ])("the move %j is refused", (move, reason) => expect(why(table(), move)).toMatch(reason));

  test("a roll cannot bring a token that is not there", () =>
    expect(why(facing(table(), 1), { ...roll([6, 6, 6]), assets: [3] })).toMatch(/not on the/));

  test.each([[null], [[{ name: "" }, { name: "" }]], [seats(2), 2], [seats(2), 0, null]])(
    "a new game refuses bad seats, Voyager or switches (%#)",
    (...given) => expect(newGame(...given).ok).toBe(false),
  );

  test.each([-1, 1.5, NaN, Infinity, "3"])("the odds throw a RangeError for %s", (bad) => {
    const { assetOdds, bonusOdds, stakeValue } = midnightAndSea;
    expect(() => bonusOdds(bad)).toThrow(RangeError);
    for (const odds of [assetOdds, stakeValue, chanceToResolve]) {
      expect(() => odds(bad, 3)).toThrow(RangeError);
      expect(() => odds(3, bad)).toThrow(RangeError);
    }
  });

  test("the odds of 1,100 dice are finite and add up", () =>
    expect(midnightAndSea.bonusOdds(1100).reduce((a, b) => a + b)).toBeCloseTo(1));
});
