import {
  EVENT_QUESTIONS,
  QUESTIONS,
  SECRETS,
  WANTS,
  type Occasion,
} from "#data/six-hours/questions.data.ts";
import { castMembers } from "#rules/six-hours/cast-members.ts";
import type { Game } from "#rules/six-hours/game.ts";
import { namingOf } from "#rules/six-hours/names.ts";
import { literally } from "#saves/journal/rewrite.ts";
import type { StoryQuestion } from "#saves/save.ts";
import { fill } from "../suggest.ts";

const TEMPLATES = new Map([
  ...[
    ...Object.values(QUESTIONS),
    ...Object.values(EVENT_QUESTIONS).flatMap(({ early, late }) => [early, late]),
  ].flatMap((prompts) => Object.entries(prompts)),
  ...Object.entries({ ...WANTS, ...SECRETS }).map(([id, { asks }]) => [id, asks] as const),
]);

/** A question with the pronouns that its person has now. One that the player rewrote is left as it is. */
export function withPresentPronouns(game: Game, { id, text, about }: StoryQuestion): string {
  const person = castMembers(game).find(({ name }) => name === about);
  const template = TEMPLATES.get(id) ?? "";
  if (!person || !/\{the(y|m|ir)\}/i.test(template)) return text;
  // The words of the template, and between them its placeholders.
  const pieces = template.split(/(\{\w+\})/);
  const pattern = pieces.map((piece, at) => `(${at % 2 ? ".+?" : literally(piece)})`).join("");
  const filled = new RegExp(`^${pattern}$`).exec(text)?.slice(1);
  const { they, them, their } = namingOf(person, "");
  const present = (piece = "", was: string) =>
    /^\{the(y|m|ir)\}$/i.test(piece) && !was.includes(" ")
      ? fill(piece, { they, them, their })
      : was;
  return filled ? filled.map((was, at) => present(pieces[at], was)).join("") : text;
}

/** What the words above a question are, by the list that the question comes from. */
const LEAD_LABELS: [Occasion, string][] = [
  ["danger", "Held back"],
  ["dangerDue", "Held back"],
  ["thread", "Still open"],
  ["threadDue", "Still open"],
  ["errand", "Your goal"],
  ["ownSecret", "Your secret"],
  ["secretDue", "Your secret"],
  ["strike", "The scheme"],
];

export const leadLabelOf = (questionId: string): string | undefined =>
  LEAD_LABELS.find(([list]) => Object.hasOwn(QUESTIONS[list], questionId))?.[1];
