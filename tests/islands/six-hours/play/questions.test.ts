import { beforeEach, describe, expect, test } from "vitest";
import {
  EVENT_QUESTIONS,
  FATE_QUESTIONS,
  QUESTIONS,
  WANTS,
} from "#data/six-hours/questions.data.ts";
import { forecastOf } from "#islands/six-hours/play/forecast.ts";
import { askAbout, redrawSpark, sparkTwist } from "#islands/six-hours/play/journal/spark-draft.ts";
import { range } from "#rules/dice.ts";
import { BLANK_LOVER } from "#rules/six-hours/index.ts";
import { questionsIn } from "#saves/journal/journal.ts";
import { fateQuestion, giftQuestion } from "#state/six-hours/sparks/fixed-questions.ts";
import { $asked } from "#state/six-hours/sparks/recent.ts";
import { dueAtMidnight } from "#state/six-hours/sparks/subjects.ts";
import { runs } from "#tests/support/chance.ts";
import { playEvening, seedDraws, stageOn } from "#tests/support/six-hours-evening.ts";
import { BLANK_GUEST } from "#tests/support/six-hours-player.ts";
import { after, does, newEvening } from "#tests/support/story.ts";

beforeEach(() => {
  seedDraws(1);
  $asked.set([]);
});

const lover = { ...BLANK_LOVER, name: "Teo" };
const rival = { name: "Sev", pronouns: "she", isLover: false };
const END_HOUR = { type: "end-hour", faces: [] };

function inScene(state = {}) {
  const save = after(newEvening(), does.move({ type: "roll-event", face: 5 }));
  return stageOn({ ...save, game: { ...save.game, rivalActed: true, ...state } });
}
const roll = (faces, ...more) => [
  { type: "roll", goal: "", danger: "a witness", second: 2, faces },
  ...[0, 1, 2].map((at) => ({ type: "place", stake: at, die: at })),
  ...more,
  { type: "settle" },
];
const HOLD = { type: "hold", stake: 1, held: true };
const expectAsked = (stage, list) => expect(Object.keys(list)).toContain(stage.spark().question.id);

test.each([
  ["clean", roll([5, 4, 4])],
  ["cost", roll([6, 3, 4])],
  ["reprieve", roll([6, 3, 4], HOLD)],
  ["near", roll([3, 1, 6])],
  ["failure", roll([2, 4, 4])],
  ["disaster", roll([2, 4, 3])],
  ["disaster", roll([4, 1, 1])],
  ["embarrassment", [{ type: "rival-acts", act: 2, succeeds: true }]],
  ["stopped", [{ type: "rival-acts", act: 2, succeeds: false }]],
  ["forYou", [{ type: "lover-acts", isLover: true, act: 1, face: 6 }]],
  ["againstYou", [{ type: "lover-acts", isLover: false, act: 1, face: 3 }]],
  ["unmasking", [{ type: "reveal", rival }]],
  ["betrayal", [{ type: "unmask", suspect: rival, face: 2 }]],
  ["maskHolds", [{ type: "unmask", suspect: { ...rival, name: "" }, face: 3 }]],
  [
    "seducingYou",
    [
      { type: "reveal", rival: { ...rival, isLover: true } },
      { type: "rival-acts", act: 3, succeeds: true },
    ],
  ],
])("a move is followed by a question from the list “%s”", (list, moves) => {
  const stage = inScene({ lover });
  stage.play(...moves);
  expectAsked(stage, QUESTIONS[list]);
  redrawSpark(stage.desk());
  expectAsked(stage, QUESTIONS[list]);
});

test("undoing a roll takes its question away, and redoing it brings that back", () => {
  const stage = inScene();
  stage.play(...roll([5, 4, 4]));
  const asked = stage.spark();
  stage.desk().undo();
  expect(stage.spark()).toBeUndefined();
  stage.desk().redo();
  expect(stage.spark()).toEqual(asked);
});

test("answering a spark keeps its question before the answer, and its stranger in the cast", () => {
  const stage = stageOn(newEvening());
  stage.write("I arrive.");
  stage.play({ type: "roll-event", face: 5 });
  const { question, someone } = stage.spark();
  stage.write("N");
  stage.write("Nothing.");
  const { save, game } = stage.desk();
  expect(save.journal.at(-1)).toMatchObject({ question, prose: "Nothing." });
  expect(game.guests).toMatchObject([someone]);
  expect(stage.spark()).toBeUndefined();
});

test("a question that is passed over leaves nothing in the story", () => {
  const stage = inScene();
  stage.play(...roll([5, 4, 4]), ...roll([1, 1, 1]));
  expect(questionsIn(stage.desk().save.journal)).toEqual([]);
});

describe("in the next hour", () => {
  test("a held danger comes back, and an answer brings it in", () => {
    const stage = inScene();
    stage.play(...roll([6, 3, 4], HOLD), END_HOUR);
    expectAsked(stage, QUESTIONS.danger);
    expect(stage.spark().question.lead).toBe("a witness");
    stage.write("The maid.");
    expect(stage.desk().game.heldDangers).toEqual([]);
  });

  test("an open question comes back, and stays open", () => {
    const stage = inScene({ threads: ["Who knocked?"] });
    stage.play(END_HOUR);
    expectAsked(stage, QUESTIONS.thread);
    stage.write("A clue.");
    expect(stage.desk().game.threads).toEqual(["Who knocked?"]);
  });

  test.each([
    [[{ type: "disappoint" }], true],
    [[{ type: "bank", trigger: "rebuff the Lover", face: 1 }], true],
    [[{ type: "disappoint" }, { type: "impress" }], false],
    [[true, false].map((isLover) => ({ type: "take-lover", guest: 0, lover: isLover })), true],
  ])("a slighted lover comes back, unless they were won again: %j", (moves, returns) => {
    const stage = inScene({ lover, guests: [{ ...BLANK_GUEST, name: "Oriel" }] });
    stage.play(...moves, END_HOUR);
    expect(stage.spark().question.id in QUESTIONS.slighted).toBe(returns);
  });

  test("a guest comes back with their own want", () => {
    const [id, { text }] = Object.entries(WANTS)[0];
    const guests = [{ ...BLANK_GUEST, name: "Oriel", want: text }];
    const stage = inScene({ guests, hero: { ...newEvening().game.hero, goal: "" } });
    stage.play(END_HOUR);
    expect(stage.spark().question).toMatchObject({ id, about: "Oriel" });
  });
});

test.each([
  [2, "early"],
  [3, "late"],
])("the event of hour %i takes a question from the %s list", (hour, when) => {
  const stage = inScene({ hour, phase: "event", event: null });
  stage.play({ type: "roll-event", face: 6 });
  expectAsked(stage, EVENT_QUESTIONS[6][when]);
});

test("at midnight the Rival strikes, and answering for what hangs settles it", () => {
  const state = { scheme: "Burn the house", heldDangers: ["a witness"], threads: ["Who?"] };
  const stage = inScene({ hour: 5, rival, ...state });
  stage.play(END_HOUR);
  expectAsked(stage, QUESTIONS.strike);
  expect(stage.spark().question).toMatchObject({ about: "Sev", lead: "Burn the house" });
  for (const subject of dueAtMidnight(stage.desk().game)) {
    askAbout(stage.desk(), subject);
    stage.write("So.");
  }
  expect(stage.desk().game).toMatchObject({ heldDangers: [], threads: [] });
});

test("what the Gift is stays in its field through Undo and a correction of the hero", () => {
  const stage = inScene({ hour: 6, event: null, rival });
  const answer = () => stage.desk().answerTo(giftQuestion(stage.desk().save));
  stage.play(...roll([5, 4, 4]));
  stage.desk().answer(giftQuestion(stage.desk().save), "A second ledger.");
  stage.desk().undo();
  expect(answer()).toBe("A second ledger.");
  for (const value of ["Ade", "Adf", "Adg"]) {
    stage.play({ type: "correct", group: "Hero", label: "Name", value });
    expect(answer()).toBe("A second ledger.");
  }
});

test("a fate's question fits the outcome", () => {
  const outcomes = [null, 0, null, null, null, null, null];
  const game = { ...newEvening().game, reserve: [6], gift: { negating: [null], outcomes } };
  expect(fateQuestion(game, "hero").text).toBe(FATE_QUESTIONS.hero.diesAndWins);
});

test("no question repeats while its list lasts, even on a device that has not seen the evening", () => {
  const stage = inScene({ lover, hero: { ...newEvening().game.hero, goal: "" } });
  const ids = Object.keys(QUESTIONS.lover).map(() => {
    $asked.set([]);
    askAbout(stage.desk(), { occasion: "lover" });
    return stage.spark().question.id;
  });
  expect(ids.sort()).toEqual(Object.keys(QUESTIONS.lover).sort());
});

test("a twist can be drawn at any hour, however bare the evening", () => {
  for (const hour of range(1, 6)) {
    const stage = inScene({ hour, hero: { ...newEvening().game.hero, goal: "" } });
    for (let draw = 0; draw < 30; draw++) {
      sparkTwist(stage.desk());
      expect(stage.spark().question.text).toMatch(/^[^{}]+\?$/);
    }
  }
});

describe.each([
  ["every question", 1],
  ["one question in three", 1 / 3],
  ["nothing", 0],
])("three evenings running, for a player who answers %s", (_, answers) => {
  const share = (list, counts) => list.filter(counts).length / list.length;
  const isRepeat = ({ id }, at, all) => all.findIndex((one) => one.id === id) < at;

  test("mostly return to what was met from hour three on, and hardly repeat", async ({
    annotate,
  }) => {
    const trios = range(1, runs(100)).map((seed) => {
      $asked.set([]);
      return [0, 1, 2].map((nth) => playEvening(seed * 3 + nth, answers));
    });
    const evenings = trios.flat();
    const late = evenings.flat().filter(({ hour }) => hour >= 3);
    const flagged = (lists) => lists.flatMap((list) => list.map(isRepeat));
    const measured = {
      familiar: share(
        late.filter(({ kind }) => kind !== "question"),
        ({ isFamiliar }) => isFamiliar,
      ),
      familiarOfAll: share(late, ({ isFamiliar }) => isFamiliar),
      repeatsWithin: share(flagged(evenings), Boolean),
      repeatsAcross: share(flagged(trios.map((trio) => trio.flat())), Boolean),
    };
    await annotate(JSON.stringify(measured));
    expect(measured.familiar).toBeGreaterThan(0.7);
    expect(measured.familiarOfAll).toBeGreaterThan(0.45);
    expect(measured.repeatsWithin).toBeLessThan(0.01);
    expect(measured.repeatsAcross).toBeLessThan(0.06);
  });
});

test.each([
  [{ reserve: [1] }, /^You need more dice/],
  [{ reserve: [6, 6] }, /you could stop the Rival/],
  [{ reserve: [6, 5, 4], rivalSucceeded: true }, /you could stop/],
  [{ reserve: [4, 4, 4], rivalSucceeded: true }, /would be 67%/],
])("the hour's forecast never calls an evening hopeless: %j", (state, says) =>
  expect(forecastOf({ ...newEvening().game, ...state })).toMatch(says),
);
