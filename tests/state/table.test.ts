import { describe, expect, test } from "vitest";
import { READ_ALOUD } from "#data/midnight-and-sea/teaching.data.ts";
import { helperWarning } from "#rules/midnight-and-sea/moves/helping.ts";
import { chanceWith, endProximity } from "#rules/midnight-and-sea/progress.ts";
import { after, does, newVoyage } from "../support/story.ts";

test("the text to read aloud takes about a minute, at 160 words a minute", () =>
  expect(READ_ALOUD.join(" ").split(" ").length).toBeLessThanOrEqual(170));

describe("what the table is told before it decides", () => {
  const staked = (dice, ...more) =>
    after(
      newVoyage(),
      [
        { type: "option", rule: "helping", on: true },
        { type: "frame", items: ["Dog"], text: "" },
        { type: "choose", slot: 0 },
        { type: "stake", dice },
        ...more,
      ].map((move) => does.move(move)),
    ).game;
  const marrow = (role) => ({ type: "helper", seat: 2, slot: 0, role, selfPaid: true, fromSea: 0 });

  test.each([
    [5, 9, /already 5/],
    [2, 0, /kitty is empty/],
    [2, 2, /last dice/],
    [2, 3, /^$/],
  ])(
    "a Liability helper worth 2, at a stake of %i and a kitty of %i: %s",
    (stake, kitty, warning) =>
      expect(helperWarning({ ...staked(stake), kitty }, marrow("liability")) ?? "").toMatch(
        warning,
      ),
  );

  test("the odds of a retry count the helpers who stay for it", () =>
    expect(chanceWith(staked(3, marrow("asset")), { slot: 4 })).toBe(1 - 0.5 ** 3));

  test.each([
    [11, null],
    [10, "near"],
    [5, "next"],
    [0, "now"],
  ])("with %i dice in the kitty the end is %s", (kitty, near) =>
    expect(endProximity({ ...staked(1), kitty })).toBe(near),
  );
});
