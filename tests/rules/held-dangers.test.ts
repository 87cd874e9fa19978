import { expect, test } from "vitest";
import { FACES } from "#rules/dice.ts";
import { sixHours } from "#rules/index.ts";
import { playAll } from "#rules/move.ts";
import { listedDangerOf } from "#rules/six-hours/held-dangers.ts";

function held(second, face) {
  const { game } = playAll(
    sixHours.play,
    sixHours.newGame({ ...sixHours.BLANK_HERO, name: "Ada" }),
    [
      { type: "roll-event", face: 1 },
      { type: "roll", goal: "", danger: "", second, faces: [6, 6, face] },
      { type: "place-best" },
      { type: "read", stake: 2, onGoalBands: face > 3 },
      { type: "hold", stake: 2, held: true },
      { type: "settle" },
    ],
  );
  return game.heldDangers[0];
}

test.each(FACES)("second danger %i is known again once it is held, in full or in part", (row) =>
  expect([1, 4].map((face) => listedDangerOf(held(row, face)))).toEqual([row, row]),
);

test.each(["control: I lose my temper", "harm: the dog bites", "a device", ""])(
  "a danger in the player's words is not taken for a listed one: “%s”",
  (words) => expect(listedDangerOf(held(words, 1))).toBeUndefined(),
);
