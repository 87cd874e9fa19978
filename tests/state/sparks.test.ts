import { expect, test } from "vitest";
import { ACT_SPARKS, SEDUCING_YOU } from "#content/six-hours/sparks/acts.ts";
import * as answers from "#content/six-hours/sparks/answers.ts";
import * as blanks from "#content/six-hours/sparks/blanks.ts";
import { EVENT_SPARKS } from "#content/six-hours/sparks/events.ts";
import { NAMES } from "#content/six-hours/sparks/names.ts";
import { LIKELIHOODS } from "#content/six-hours/sparks/oracle.ts";
import { STATIONS } from "#content/six-hours/sparks/stations.ts";
import { SECRETS, WANTS } from "#content/six-hours/sparks/wants.ts";
import { BLANK_LOVER } from "#rules/six-hours/cast.ts";
import { newCore } from "#rules/six-hours/core.ts";
import { actSpark, drawGuest, yesOrNo } from "#state/six-hours/sparks.ts";
import { suggest } from "#state/six-hours/suggest.ts";
import { BLANK_GUEST } from "../support/six-hours-player.ts";

const empty = newCore();
const lover = { ...BLANK_LOVER, name: "Teo" };
const withCast = { ...empty, lover, guests: [{ ...BLANK_GUEST, name: "Oriel" }] };
const someone = { name: "Rue", pronouns: "she" };
const sparkLists = [
  ...Object.entries(EVENT_SPARKS).map(([face, sparks]) => [`event ${face}`, sparks]),
  ...Object.entries(ACT_SPARKS).map(([face, sparks]) => [`act ${face}`, sparks]),
  ["the Lover's seduction", SEDUCING_YOU],
];

test.each(sparkLists)("“%s” has at least 12 sparks", (_, lines) =>
  expect(new Set(lines).size).toBeGreaterThanOrEqual(12),
);

test("every brace in a spark is one that the cast can fill", () => {
  const lines = [...sparkLists, ...Object.entries({ ...answers, ...blanks })].flatMap(([, l]) => l);
  expect(lines.length).toBeGreaterThan(250);
  for (const line of lines) expect(suggest([line], empty)).not.toMatch(/[{}]/);
});

test("no name, station, want or secret is listed twice", () => {
  for (const list of [NAMES.map(({ name }) => name), STATIONS, WANTS, SECRETS])
    expect(new Set(list).size).toBe(list.length);
});

test("a spark speaks of the people present, and of the host until there are any", () => {
  const line = "{Other} saw {someone} give {their} key to {lover}. “{Rival} knows.”";
  expect(suggest([line], withCast, { someone })).toBe(
    "Oriel saw Rue give her key to Teo. “The Rival knows.”",
  );
  expect(suggest([line], empty, { someone })).toMatch(/^The host saw/);
});

test("a spark leaves out a Lover who is not met, and what has been seen", () => {
  const lines = ["{Lover} waits.", "It rains.", "A bell rings."];
  for (let draw = 0; draw < 30; draw++)
    expect(suggest(lines, empty, { not: "Outside. It rains." })).toBe("A bell rings.");
});

test("the Lover, seducing, is aimed at the hero", () => {
  const aimedAtYou = SEDUCING_YOU.map((line) => line.replaceAll(/\{someone\}/gi, "Teo"));
  expect(aimedAtYou).toContain(actSpark(withCast, 3, lover, true));
});

test("a crowd of forty shares no name, station, want or secret", () => {
  const guests = [];
  while (guests.length < 40) guests.push(drawGuest({ ...empty, guests }));
  for (const key of ["name", "station", "want", "secret"])
    expect(new Set(guests.map((guest) => guest[key])).size).toBe(40);
});

test("each likelihood says yes on one more face than the last", () => {
  const yeses = LIKELIHOODS.map(
    ({ yesFrom }) =>
      [1, 2, 3, 4, 5, 6].filter((face) => /^Yes/.test(yesOrNo(face, yesFrom))).length,
  );
  expect(yeses).toEqual([1, 2, 3, 4, 5]);
});
