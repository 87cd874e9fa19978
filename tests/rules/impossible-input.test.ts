import { expect, test } from "vitest";
import { wholeNumber } from "#rules/corrections.ts";
import { sum } from "#rules/dice.ts";
import { openGift, parseDice, sixHours } from "#rules/index.ts";
import { binomial } from "#rules/multisets.ts";
import { MOVE_SHAPES } from "#rules/six-hours/moves/shapes.ts";

const { BLANK_HERO, giftBuys, giftOdds, newGame, play, rollOdds, USUAL_SWITCHES } = sixHours;
const scene = { ...newGame(BLANK_HERO), phase: "scene" };

test.each([
  () => giftOdds([9, 9], [0], 1),
  () => giftOdds([6], null, 1),
  () => giftOdds([6], [4], 1.5),
  () => giftBuys([9, NaN], [-1], USUAL_SWITCHES),
  () => giftBuys([6], [4], null),
  () => openGift("66", [4]),
  () => openGift(Array(2), [4]),
  () => rollOdds(2),
  () => rollOdds(3, null),
  () => binomial(-1, 0.5),
  () => binomial(1e9, 0.5),
  () => sixHours.stepOf({}),
  () => sixHours.endingOf({ ...scene, reserve: [9] }),
  () => sixHours.endingOf(null),
  () => play(undefined, { type: "settle" }),
  () => newGame(null),
  () => newGame(BLANK_HERO, { name: 3 }),
  () => newGame(BLANK_HERO, null, { giftNeedsFive: "yes" }),
])("%s is a RangeError", (call) => expect(call).toThrow(RangeError));

test("dice are read only from text", () => expect(parseDice(663).ok).toBe(false));

test.each([
  [null, /is an object/],
  [{}, /is an object/],
  [{ type: "fly" }, /no move called “fly”/],
  [{ type: "constructor" }, /no move called/],
  [{ type: "roll", goal: "", danger: "", second: 1 }, /“faces” of a “roll”/],
  [{ type: "roll", goal: "", danger: "", second: 9, faces: [1, 2, 3] }, /six second dangers/],
  [{ type: "meet-lover", lover: 5 }, /“lover”/],
  [{ type: "gain", list: "reserve", text: "6" }, /“list”/],
  [{ type: "lose", list: "assets", at: "length" }, /“at”/],
])("the move %j is refused", (move, reason) => expect(play(scene, move).reason).toMatch(reason));

test("every move refuses rubbish in its fields", () => {
  for (const [type, fields] of Object.entries(MOVE_SHAPES))
    for (const rubbish of [NaN, {}, [[]]]) {
      const names = Object.keys(fields);
      const move = { type, ...Object.fromEntries(names.map((name) => [name, rubbish])) };
      if (names.length) expect(play(scene, move).reason, type).toMatch(/wrong kind/);
    }
});

test.each([
  [1100, 1 / 6],
  [100_000, 0.5],
  [7, 0],
  [7, 1],
  [0, 0.5],
])("the chances for %i dice that hit %d of the time have the right mean", (n, hit) => {
  const chances = binomial(n, hit);
  expect(sum(chances)).toBeCloseTo(1, 9);
  expect(sum(chances.map((chance, k) => chance * k))).toBeCloseTo(n * hit, 6);
});

test("the odds of a huge roll meet those of a large one", () => {
  expect(rollOdds(119).clean).toBeCloseTo(rollOdds(1100).clean, 10);
});

test.each([
  ["５", 5],
  ["٣", 3],
  ["१२", 12],
  ["−2", -2],
  ["－２", -2],
])("a correction reads %s as %i", (text, value) => expect(wholeNumber(text, -5, 99)).toBe(value));
