import { describe, expect, test } from "vitest";
import { sixHours } from "#rules/index.ts";
import { fieldsOf } from "#rules/six-hours/correctable-fields.ts";
import { describeHero } from "#rules/six-hours/describe.ts";
import { movesOf } from "../support/moves.ts";

const { BLANK_HERO, BLANK_LOVER, endingOf, newGame, play, stepOf, USUAL_SWITCHES } = sixHours;
const { after, why, told } = movesOf(play);

const lover = { ...BLANK_LOVER, name: "Teo", pronouns: "he" };
const guest = { name: "Sev", pronouns: "she/her", isLover: false };
const scene = (state = {}, switches = {}) => ({
  ...after(
    newGame({ ...BLANK_HERO, name: "Odile", pronouns: "she" }, lover, {
      ...USUAL_SWITCHES,
      ...switches,
    }),
    { type: "roll-event", face: 1 },
  ),
  ...state,
});
const roll = (faces, plan = {}) => ({
  type: "roll",
  goal: "the key",
  danger: "seen",
  second: 5,
  faces,
  ...plan,
});
const inOrder = [0, 1, 2].map((at) => ({ type: "place", stake: at, die: at }));
const settle = { type: "settle" };
const rivalActs = (succeeds) => ({ type: "rival-acts", act: 1, succeeds });

describe("a roll", () => {
  test.each([
    [1, "failure"],
    [2, "failure"],
    [3, "partial"],
    [4, "partial"],
    [5, "full"],
    [6, "full"],
  ])("a goal die of %i is %s", (face, means) =>
    expect(told(after(scene(), roll([face, 6, 6]), ...inOrder), settle)).toContain(
      `Goal (the key): ${means}`,
    ),
  );

  test.each([
    [3, false, "it happens"],
    [4, false, "averted"],
    [2, true, "it happens in full"],
    [4, true, "it partly"],
    [5, true, "escaped"],
  ])("a danger die of %i, on the goal's bands: %s, reads “%s”", (face, onGoalBands, means) =>
    expect(
      told(
        after(scene(), roll([6, face, 6]), ...inOrder, { type: "read", stake: 1, onGoalBands }),
        settle,
      ),
    ).toContain(`(seen): ${means}`),
  );

  test("a second danger is told from its table, about the hero", () => {
    expect(told(after(scene(), roll([6, 6, 4]), ...inOrder), settle)).toContain("Odile hurts them");
    expect(told(after(scene(), roll([6, 6, 3]), ...inOrder), settle)).toContain("they hurt Odile");
  });

  test("hindering comes before helping, and each keeps the right face", () => {
    const rolled = after(scene(), roll([6, 4, 2], { hinder: "Afraid", help: "Bold" }));
    expect(why(rolled, inOrder[0])).toMatch(/reroll first/);
    expect(
      after(rolled, { type: "reroll", face: 1 }, { type: "reroll", face: 5 }).roll.dice,
    ).toEqual([5, 4, 2]);
    expect(
      after(rolled, { type: "reroll", face: 6 }, { type: "reroll", face: 1 }).roll.dice,
    ).toEqual([6, 4, 2]);
  });

  test("extra dice are checked off, and what is left over is banked", () => {
    const plan = { invocations: [0, 1], condition: "a limp", progress: ["help a lover"] };
    const game = after(scene(), roll([6, 5, 4, 3, 2, 1], plan), ...inOrder, settle);
    expect(game).toMatchObject({ reserve: [3, 2, 1], conditions: ["a limp"], progressPlayed: 1 });
    expect(why(game, roll([1, 1, 1, 1], { invocations: [0] }))).toMatch(/checked off/);
    expect(
      why(game, roll([1, 1, 1, 1, 1], { progress: ["help a lover", "help a lover"] })),
    ).toMatch(/only 2/);
  });

  test("the swap is one true exchange, and only without extra dice", () => {
    const swap = { type: "swap", die: 2, reserve: 0 };
    const swapped = after(scene({ reserve: [6] }), roll([4, 4, 1]), swap);
    expect([swapped.roll.dice, swapped.reserve]).toEqual([[4, 4, 6], [1]]);
    expect(why(swapped, swap)).toMatch(/one swap/);
    expect(
      why(after(scene({ reserve: [6] }), roll([1, 1, 1, 1], { invocations: [0] })), swap),
    ).toMatch(/no swap/);
  });

  test.each([
    ["banking a 4 while failing", [roll([6, 3, 1, 4], { invocations: [0] })], ["refresh"]],
    ["banking a 3 while failing", [roll([6, 3, 1, 3], { invocations: [0] })], []],
    ["failing only the goal", [roll([1, 4, 4, 6], { invocations: [0] })], []],
    [
      "swapping out a 5 to fail",
      [roll([6, 6, 5]), { type: "swap", die: 2, reserve: 0 }],
      ["refresh"],
    ],
  ])("choosing to fail: %s", (_, moves, owed) =>
    expect(after(scene({ reserve: [1] }), ...moves, ...inOrder, settle).owed).toEqual(owed),
  );

  test("a danger that happens can be held back and brought in", () => {
    const placed = after(scene(), roll([6, 1, 6]), ...inOrder);
    expect(why(placed, { type: "hold", stake: 2, held: true })).toMatch(/that happens/);
    const held = after(placed, { type: "hold", stake: 1, held: true }, settle);
    expect(told(held, { type: "bring-in", danger: 0 })).toMatch(/strikes: seen/);
  });

  test.each([
    [5, false, "thwart"],
    [4, false, "scene"],
    [3, true, "thwart"],
    [2, true, "scene"],
  ])("a thwart with a %i (partial allowed: %s) leads to %s", (face, partialThwarts, step) =>
    expect(
      stepOf(
        after(
          scene({}, { partialThwarts }),
          roll([face, 6, 6], { thwarting: true }),
          ...inOrder,
          settle,
        ),
      ),
    ).toBe(step),
  );

  test("a thwarted die stands even if higher", () =>
    expect(
      after(scene({ owed: ["thwart"] }), { type: "thwart", die: 0, face: 6 }).rivalReserve,
    ).toEqual([6]));
});

describe("the clock", () => {
  const hourTwo = after(
    scene({ progressPlayed: 2, impressed: true }),
    rivalActs(true),
    rivalActs(true),
    { type: "end-hour", faces: [2] },
  );

  test("the Rival must act, and earns a die only by succeeding", () => {
    expect(why(scene(), { type: "end-hour", faces: [] })).toMatch(/must act/);
    expect(why(after(scene(), rivalActs(false)), { type: "end-hour", faces: [3] })).toMatch(
      /0 dice/,
    );
    expect(hourTwo).toMatchObject({
      hour: 2,
      rivalReserve: [4, 2],
      progressPlayed: 0,
      impressed: false,
      owed: ["refresh"],
    });
  });

  test("a repeated event crosses off a new one", () => {
    const repeat = after(hourTwo, { type: "decline" }, { type: "roll-event", face: 1 });
    expect(why(repeat, { type: "pick-event", event: 1 })).toMatch(/still open/);
    expect(after(repeat, { type: "pick-event", event: 1, cross: 5 })).toMatchObject({
      event: 1,
      crossed: [1, 5],
    });
    expect(after(repeat, { type: "pick-event", event: 3 })).toMatchObject({
      event: 3,
      crossed: [1, 3],
    });
  });

  test("midnight keeps hour five's limits, reveals the Rival and shows held dangers", () => {
    const midnight = after(
      scene({ hour: 5, progressPlayed: 2, impressed: true, heldDangers: ["the letter"] }),
      rivalActs(false),
      { type: "end-hour", faces: [] },
    );
    expect(midnight).toMatchObject({ progressPlayed: 2, impressed: true, owed: [] });
    expect(why(midnight, { type: "open-gift" })).toMatch(/who the Rival is/);
    expect(told(after(midnight, { type: "reveal", rival: guest }), { type: "open-gift" })).toMatch(
      /the letter.*Gift is opened/,
    );
  });
});

describe("lovers", () => {
  test("impressing works once an hour, and disappointing always", () => {
    const game = after(scene(), { type: "impress" }, ...Array(3).fill({ type: "disappoint" }));
    expect(game.number).toBe(8);
    expect(why(game, { type: "impress" })).toMatch(/once an hour/);
  });

  test.each([
    [false, 4, false, "Odile"],
    [false, 3, false, "the Rival"],
    [true, 5, false, "the Rival"],
    [true, 6, false, "Odile"],
    [true, 4, true, "Odile"],
  ])(
    "an act (by the Lover: %s) on a %i, either number allowed: %s, benefits %s",
    (isLover, face, loverTakesFour, who) =>
      expect(
        told(scene({}, { loverTakesFour }), {
          type: "lover-acts",
          isLover,
          act: 1,
          face,
          countsForRival: false,
        }),
      ).toContain(`so ${who} benefits`),
  );

  test("a lover's power calls for the unmasking roll, which finds the Rival on 2 or less", () => {
    const game = after(scene(), {
      type: "bank",
      trigger: "put yourself in a lover's power",
      face: 3,
    });
    const unmask = (face) => ({ type: "unmask", suspect: { ...guest, isLover: true }, face });
    expect(stepOf(game)).toBe("unmask");
    expect(after(game, unmask(3))).toMatchObject({ rival: null, owed: [] });
    expect(told(game, unmask(2))).toMatch(/the Rival is Teo.*Teo hurts Odile/);
    expect(told(after(game, unmask(2)), { type: "rival-acts", act: 3, succeeds: true })).toBe(
      "Teo seduces or impresses Odile.",
    );
  });
});

describe("the Gift", () => {
  const gift = (reserve, rivalReserve, switches) =>
    after(scene({ hour: 6, rival: guest, reserve, rivalReserve }, switches), { type: "open-gift" });
  const claim = (outcome, die) => ({ type: "claim", outcome, die });

  test("a standing die bars only the scheme", () => {
    expect(why(gift([5], [6]), claim(2, 0))).toMatch(/cannot be stopped/);
    expect(endingOf(after(gift([5], [6]), claim(0, 0)))).toMatchObject({
      victory: false,
      story: expect.stringMatching(/^Odile lives.*Sev's scheme succeeds.*he chooses Sev/),
    });
  });
  test("a lower die cannot negate", () =>
    expect(why(gift([3], [4]), { type: "negate", rival: 0, die: 0 })).toMatch(
      /3 cannot negate a 4/,
    ));
  test("a die may be left standing only under the switch", () => {
    expect(why(after(gift([6], [4]), claim(0, 0)), { type: "end" })).toMatch(/so you must/);
    expect(
      after(gift([6], [4], { mayLeaveStanding: true }), claim(0, 0), { type: "end" }).phase,
    ).toBe("ended");
  });
  test.each([
    [4, false, true],
    [3, false, false],
    [4, true, false],
    [5, true, true],
  ])("a %i on the scheme, needing five: %s, wins: %s", (face, giftNeedsFive, victory) =>
    expect(endingOf(after(gift([1, face], [1], { giftNeedsFive }), claim(2, 1))).victory).toBe(
      victory,
    ),
  );
});

test.each([
  ["", "call them Pure. In private they are Bold. This is their"],
  ["He/Him", "call him Pure. In private he is Bold. This is his"],
  ["xe/xem/xyr", "call xem Pure. In private xe is Bold. This is xyr"],
])("the pronouns %j are followed", (pronouns, words) =>
  expect(
    describeHero({
      hero: { ...BLANK_HERO, pronouns, reputation: "Pure", quality: "Bold", goal: "go" },
      lover: null,
      rival: null,
    }),
  ).toContain(words),
);

test("a correction is checked, applied and noted", () => {
  const correct = (value) => ({ type: "correct", group: "Dice", label: "Your reserve", value });
  expect(why(scene(), correct("6 9"))).toMatch(/“9” is not on a d6/);
  expect(after(scene(), correct("663")).reserve).toEqual([6, 6, 3]);
  expect(told(scene(), correct("663"))).toMatch(/Corrected by hand.*from nothing to “663”/);
});

test("every field writes back what it reads", () => {
  const game = after(
    scene({ rival: guest, reserve: [2] }),
    roll([1, 2, 3, 4], { invocations: [1], condition: "a limp" }),
  );
  const copy = structuredClone(game);
  for (const field of Object.values(fieldsOf(copy)).flat()) field.write(field.value);
  expect(copy).toEqual(game);
});
