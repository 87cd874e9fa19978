import { describe, expect, test } from "vitest";
import { NAMES, STATIONS } from "#data/six-hours/people.data.ts";
import {
  EVENT_QUESTIONS,
  FATE_QUESTIONS,
  QUESTIONS,
  SECRETS,
  WANTS,
} from "#data/six-hours/questions.data.ts";
import { LIKELIHOODS } from "#data/six-hours/suggestions.data.ts";
import { BLANK_LOVER } from "#rules/six-hours/cast.ts";
import { newCore } from "#rules/six-hours/core.ts";
import { yesOrNo } from "#state/six-hours/oracle.ts";
import { drawGuest } from "#state/six-hours/sparks/guests.ts";
import { canFill, fill, suggest, wordsFor } from "#state/six-hours/suggest.ts";
import { BLANK_GUEST } from "../../support/six-hours-player.ts";

const empty = newCore();
const lover = { ...BLANK_LOVER, name: "Teo" };
const withCast = { ...empty, lover, guests: [{ ...BLANK_GUEST, name: "Oriel" }] };
const motives = Object.values({ ...WANTS, ...SECRETS });

describe("every question", () => {
  const lists = [
    ...Object.values(QUESTIONS),
    ...Object.values(EVENT_QUESTIONS).flatMap(({ early, late }) => [early, late]),
    ...Object.values(FATE_QUESTIONS),
  ];
  const all = [...lists.flatMap((list) => Object.values(list)), ...motives.map(({ asks }) => asks)];

  test("is written once", () => expect(new Set(all).size).toBe(all.length));

  test("asks for more than a yes or a no", () => {
    const lastSentence = (text) => text.split(/(?<=[.?!]”?) (?=[A-Z{])/).at(-1);
    const open = /\b(what|who|whom|whose|which|where|when|why|how)\b/i;
    expect(all.filter((text) => !open.test(lastSentence(text)))).toEqual([]);
  });

  test("reads the same for he, she and they", () => {
    // After {they} may stand only a verb that has one form for all three.
    const sameForAll = /^(may|must|will|can|cannot|had|came|saw|spent|heard)$/;
    const afterAuxiliary = /\b(did|will|could|can|must) $/;
    const disagrees = (text) =>
      [...text.matchAll(/\{they\} (\w+)/gi)].some(
        ({ 1: verb, index }) =>
          !sameForAll.test(verb) && !afterAuxiliary.test(text.slice(0, index)),
      );
    expect(all.filter(disagrees)).toEqual([]);
  });

  test("gives a capital to a name that opens a sentence", () =>
    expect(all.filter((text) => /(^|[.?!] |“)\{[a-z]/.test(text))).toEqual([]));

  test("about an event names the person who brings it about", () => {
    const events = Object.values(EVENT_QUESTIONS).flatMap(({ early, late }) =>
      Object.values({ ...early, ...late }),
    );
    expect(events.filter((text) => !/\{someone\}/i.test(text))).toEqual([]);
  });
});

test("no name, station, want or secret is listed twice", () => {
  for (const list of [NAMES.map(({ name }) => name), STATIONS, motives.map(({ text }) => text)])
    expect(new Set(list).size).toBe(list.length);
});

test("a question speaks of the people present, and nobody plays two parts in it", () => {
  const line = "{Other} saw {someone} give {their} key to {lover}. “{Rival} knows.”";
  expect(fill(line, wordsFor(withCast, { name: "Rue", pronouns: "she" }))).toBe(
    "Oriel saw Rue give her key to Teo. “The Rival knows.”",
  );
  for (const name of ["Teo", "Oriel"])
    expect(canFill(line, wordsFor(withCast, { name, pronouns: "" }))).toBe(false);
});

test("a suggestion leaves out a Lover who is not met and what has been seen, and can use the host", () => {
  const lines = ["{Lover} waits.", "It rains.", "{Other} rings."];
  for (let draw = 0; draw < 30; draw++)
    expect(suggest(lines, empty, "Outside. It rains.")).toBe("The host rings.");
});

test("a crowd of twenty shares no name, station, want or secret", () => {
  const guests = [];
  while (guests.length < 20) guests.push(drawGuest({ ...empty, guests }));
  for (const key of ["name", "station", "want", "secret"])
    expect(new Set(guests.map((guest) => guest[key])).size).toBe(20);
});

test("each likelihood says yes on one more face than the last", () => {
  const yeses = LIKELIHOODS.map(
    ({ yesFrom }) =>
      [1, 2, 3, 4, 5, 6].filter((face) => /^Yes/.test(yesOrNo(face, yesFrom))).length,
  );
  expect(yeses).toEqual([1, 2, 3, 4, 5]);
});
