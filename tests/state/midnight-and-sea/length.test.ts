import { expect, test } from "vitest";
import { range, sum } from "#rules/dice.ts";
import { startingKitty } from "#rules/midnight-and-sea/tables.ts";
import { durationOf, situationsIn, situationsLeft } from "#state/midnight-and-sea/length.ts";
import { chance, runs } from "../../support/chance.ts";
import { simulatedLength } from "../../support/sea-simulation.ts";
import { newVoyage } from "../../support/story.ts";

const TABLES = range(2, 8).flatMap((players) =>
  [{}, { audience: true }, { shorterNight: true }].map((options) => [players, options]),
);

test.each(TABLES)(
  "the estimate for %i players with %j agrees with simulated games",
  (players, options) => {
    const random = chance(players);
    const games = runs(80);
    const mean = sum(range(1, games).map(() => simulatedLength(players, options, random))) / games;
    const kitty = startingKitty(players, options.shorterNight);
    const estimate = situationsIn(kitty, players, !!options.audience);
    expect(Math.abs(estimate - mean)).toBeLessThan(1 + 0.12 * estimate);
  },
);

test.each([
  [7, 2, "45 minutes"],
  [11, 4, "an hour"],
  [15, 4, "1½ hours"],
  [22, 6, "2 hours"],
])("%i situations for %i take about %s", (situations, players, duration) =>
  expect(durationOf(situations, players)).toBe(duration),
);

test("what is left follows the kitty, and a last round", () => {
  const { game } = newVoyage(4);
  expect(situationsLeft(game)).toBe(14);
  expect(situationsLeft({ ...game, kitty: 11 })).toBe(4);
  const called = (voyager) => situationsLeft({ ...game, lastRoundFrom: 1, voyager });
  expect([1, 0, 3, 2].map(called)).toEqual([3, 2, 1, 0]);
});
