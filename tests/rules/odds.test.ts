import { describe, expect, test } from "vitest";
import { chanceToResolve, midnightAndSea, sixHours } from "#rules/index.ts";
import { likeliest } from "#rules/likeliest.ts";
import { chanceToReach, loverNeeds } from "#rules/six-hours/lover-act.ts";
import { percent } from "#rules/words.ts";
import { everyRoll } from "../support/chance.ts";

/** The share of all rolls of n dice that give each result. */
function shares(n, resultOf) {
  const found = [];
  everyRoll(n, (dice) => (found[+resultOf(dice)] = (found[+resultOf(dice)] ?? 0) + 6 ** -n));
  return found;
}
const expectClose = (actual, expected) => {
  for (let at = 0; at < Math.max(actual.length, expected.length); at++)
    expect(actual[at] ?? 0).toBeCloseTo(expected[at] ?? 0, 9);
};

describe.each([0, 1, 2, 3, 5])("%i dice in Midnight and SEA", (n) => {
  test.each([1, 2, 3, 4, 5])("against a stake of %i match enumeration", (stake) => {
    const beating = (dice) => dice.filter((face) => face > stake).length;
    const [burn = 0, win = 0] = shares(n, (dice) => beating(dice) > 0);
    const value = midnightAndSea.stakeValue(n, stake);
    expectClose([chanceToResolve(n, stake), value.burn, value.winnings], [win, burn, win * stake]);
    expectClose(midnightAndSea.assetOdds(n, stake), shares(n, beating));
    expectClose(
      midnightAndSea.assetOdds(n, stake, true),
      shares(n, (dice) => Math.max(0, beating(dice) - 1)),
    );
  });
  test("pay bonus dice as enumeration says", () =>
    expectClose(
      midnightAndSea.bonusOdds(n),
      shares(n, (dice) => dice.filter((face) => face === 1).length),
    ));
});

test("nonsense is an error, not a chance", () =>
  expect(() => chanceToResolve(1.5, 3)).toThrow(/whole numbers/));

describe.each([3, 4, 5])("%i dice in Six Hours", (n) => {
  test.each([
    [false, false],
    [true, false],
    [false, true],
    [true, true],
  ])("hindered %s and helped %s match enumeration", (hindered, helped) => {
    const counted = [0, 0, 0];
    const rolls = n + hindered + helped;
    everyRoll(rolls, (all) => {
      const dice = all.slice(0, n).sort((a, b) => b - a);
      if (hindered) dice[0] = Math.min(dice[0], all[n]);
      dice.sort((a, b) => b - a);
      if (helped) dice[n - 1] = Math.max(dice[n - 1], all.at(-1));
      dice.sort((a, b) => b - a);
      [dice[0] >= 5 && dice[2] >= 4, dice[0] >= 3, dice[3] >= 4].forEach(
        (hit, at) => (counted[at] += hit / 6 ** rolls),
      );
    });
    const { clean, partial, bank } = sixHours.rollOdds(n, { hindered, helped });
    expectClose([clean, partial, bank], counted);
  });
});

test.each([0, 1, 2, 4])("the Gift with %i dice to roll matches enumeration", (toRoll) => {
  const hero = [6, 5, 5, 4, 4, 3, 1];
  const buys = (dice) => sixHours.giftBuys(hero, [4, ...dice], sixHours.USUAL_SWITCHES);
  const odds = sixHours.giftOdds(hero, [4], toRoll);
  expectClose(
    odds.outcomes,
    shares(toRoll, (dice) => buys(dice).outcomes),
  );
  expectClose([odds.stopsRival], [shares(toRoll, (dice) => buys(dice).stopsRival)[1]]);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  "the Lover's act at Number %i matches enumeration",
  (number) => {
    expectClose(
      [chanceToReach(loverNeeds(number, { loverTakesFour: false }))],
      [shares(1, ([face]) => face >= number)[1]],
    );
    expectClose(
      [chanceToReach(loverNeeds(number, { loverTakesFour: true }))],
      [shares(1, ([face]) => face >= number || face >= 4)[1]],
    );
  },
);

test("a percentage never hides a possibility or a risk", () =>
  expect([
    percent(0),
    percent(0.001),
    percent(0.999),
    percent(1),
    percent(0.875, 1),
    percent(0.99999, 1),
  ]).toEqual(["0%", "<1%", ">99%", "100%", "87.5%", ">99.9%"]));

test("results that tie for likeliest are all named", () => {
  expect(likeliest(midnightAndSea.assetOdds(3, 3), 1)).toEqual([1, 2]);
  expect(likeliest(midnightAndSea.assetOdds(5, 4), 1)).toEqual([1, 2]);
  expect(likeliest(midnightAndSea.assetOdds(4, 3), 1)).toEqual([2]);
  expect(likeliest(midnightAndSea.assetOdds(1, 3, true), 1)).toEqual([]);
  expect(likeliest([0.5, 0.5, 0])).toEqual([0, 1]);
});
