import { describe, expect, test } from "vitest";
import { sixHours } from "#rules/index.ts";
import { castMembers, roleOf } from "#rules/six-hours/cast-members.ts";
import { fatesOf } from "#rules/six-hours/ending.ts";
import { movesOf } from "../support/moves.ts";
import { BLANK_GUEST } from "../support/six-hours-player.ts";

const { BLANK_HERO, BLANK_LOVER, endingOf, newGame, play } = sixHours;
const { after, why, told } = movesOf(play);

const oriel = { ...BLANK_GUEST, name: "Oriel", pronouns: "she", mask: "fox", station: "a spy" };
const person = { name: "Oriel", pronouns: "she" };
const scene = after(
  newGame({ ...BLANK_HERO, name: "Odile", pronouns: "she", goal: "Burn the letter." }),
  { type: "roll-event", face: 1 },
  { type: "keep-guest", guest: oriel },
);
const parts = (game) => castMembers(game).map((one) => [one.name, one.mask, roleOf(one)]);
const meet = (extra) => ({ type: "meet-lover", lover: { ...BLANK_LOVER, ...person }, ...extra });
const unmask = (face, suspect, guest) => ({
  type: "unmask",
  suspect: { ...suspect, isLover: false },
  face,
  guest,
});

describe("a guest", () => {
  test.each([
    ["a lover", [{ type: "take-lover", guest: 0, lover: true }]],
    ["a lover", [unmask(3, person, 0)]],
    ["a lover", [{ type: "lover-acts", isLover: false, guest: 0, act: 1, face: 4 }]],
    ["the Lover", [meet({ guest: 0 })]],
    ["the Rival", [unmask(2, person, 0)]],
    ["the Lover and the Rival", [unmask(2, person, 0), meet({ isRival: true })]],
  ])("can become %s, and keeps her mask", (part, moves) =>
    expect(parts(after(scene, ...moves))).toEqual([["Oriel", "fox", part]]),
  );

  test("is kept only once", () =>
    expect(why(scene, { type: "keep-guest", guest: oriel })).toMatch(/already in the cast/));

  test("who is not in the cast cannot be chosen", () =>
    expect(why(scene, meet({ guest: 3 }))).toMatch(/No such guest/));

  test("can be the partner of an Invocation", () => {
    const plan = { goal: "", danger: "", second: 1, invocations: [2], partner: "Oriel" };
    expect(told(scene, { type: "roll", ...plan, faces: [1, 2, 3, 4] })).toMatch(/partner: Oriel/);
  });

  test("can be corrected by hand", () => {
    const correction = { type: "correct", group: "Guest 1", label: "Mask", value: "ram" };
    expect(parts(after(scene, correction))).toEqual([["Oriel", "ram", ""]]);
  });
});

test("a masked stranger who has had the hero in their power joins the cast as a lover", () =>
  expect(parts(after(scene, unmask(5, { name: "Rue", pronouns: "", mask: "cat" })))[1]).toEqual([
    "Rue",
    "cat",
    "a lover",
  ]));

describe("the ending", () => {
  const midnight = after(
    { ...scene, hour: 6, reserve: Array(8).fill(6) },
    { type: "meet-lover", lover: { ...BLANK_LOVER, name: "Teo", pronouns: "he" } },
    { type: "reveal", rival: { ...person, isLover: false }, guest: 0 },
    { type: "aim", whose: "rival", text: "Take the seal" },
    { type: "open-thread", text: "Who knocked?" },
    { type: "open-thread", text: "Whose glove?" },
    { type: "close-thread", thread: 1 },
  );
  const saving = (...outcomes) =>
    after(
      midnight,
      { type: "open-gift" },
      ...outcomes.map((outcome) => ({ type: "claim-cheapest", outcome })),
    );

  test("begins by recalling the questions that are still open", () =>
    expect(told(midnight, { type: "open-gift" })).toBe(
      "Still unanswered: Who knocked? The Gift is opened.",
    ));

  test.each([
    [[0, 1, 3, 4, 5, 6], "Oriel wins, and so you lose."],
    [[0, 1, 2, 3, 4, 5, 6], "Oriel is beaten, and nothing is lost."],
    [[0, 1, 2, 3, 4, 5], "Oriel is beaten, at the cost of Teo's love."],
    [[2, 4, 5, 6], "Oriel is beaten, at the cost of Odile's life and goal, and Teo's life."],
  ])("with %j won says “%s”", (outcomes, verdict) =>
    expect(endingOf(saving(...outcomes))).toMatchObject({ verdict, victory: outcomes.includes(2) }),
  );

  test("gives the fates in the player's words", () =>
    expect(fatesOf(saving(2)).slice(1, 3)).toMatchObject([
      { whose: "hero", won: false, words: "Burn the letter" },
      { whose: "rival", won: true, words: "Take the seal" },
    ]));

  test("spends the cheapest die that wins, and says when none is left", () => {
    const gift = after({ ...midnight, reserve: [6, 4, 4, 3] }, { type: "open-gift" });
    const claim = (outcome) => ({ type: "claim-cheapest", outcome });
    const once = after(gift, claim(0));
    expect(once.reserve[once.gift.outcomes[0]]).toBe(4);
    expect(why(after(once, claim(1)), claim(2))).toMatch(/No die of 4 or more/);
  });
});

test.each([
  [5, { rivalActed: true, rivalSucceeded: false }, /and succeeds.*but is stopped/],
  [3, { rivalActed: false, rivalSucceeded: false }, /part of the way.*for you to say/],
  [2, { rivalActed: true, rivalSucceeded: true }, /and fails.*The Rival embarrasses Odile/],
])("opposing an act with a %i on the goal leaves %j", (face, state, words) => {
  const plan = { goal: "laugh it off", danger: "", second: 1, opposing: 2 };
  const rolled = after(
    scene,
    { type: "roll", ...plan, faces: [face, 1, 1] },
    { type: "place-best" },
  );
  expect(after(rolled, { type: "settle" })).toMatchObject(state);
  expect(told(rolled, { type: "settle" })).toMatch(words);
});
