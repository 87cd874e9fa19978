import type { Building } from "#rules/midnight-and-sea/sheet/building.ts";
import { diceShort } from "#rules/midnight-and-sea/sheet/readiness.ts";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { SETTINGS, SIDES, type Side } from "#rules/midnight-and-sea/tables.ts";
import { capitalize, nDice } from "#rules/words.ts";
import {
  entryFields,
  fieldText,
  identityFields,
  type SheetField,
} from "#state/midnight-and-sea/character/text-fields.ts";

export type Question = SheetField | { part: "dice"; side: Side } | { part: "done"; side: Side };

/** The editor's questions, in order. */
const QUESTIONS: Question[] = [
  { part: "name" },
  ...SIDES.flatMap((side): Question[] => [
    ...identityFields(side),
    ...entryFields(side),
    { part: "dice", side },
  ]),
];

export const idOf = (question: Question): string =>
  JSON.stringify(question, ["part", "side", "slot"]);
export const sideOf = (question: Question): Side =>
  question.part === "name" ? "midnight" : question.side;

const SUMMARIES = SIDES.map((side): Question => ({ part: "done", side }));

export const questionWithId = (id: string): Question | undefined =>
  [...QUESTIONS, ...SUMMARIES].find((question) => idOf(question) === id);

const indexOf = (question: Question) =>
  question.part === "done"
    ? QUESTIONS.length
    : QUESTIONS.findIndex((other) => idOf(other) === idOf(question));

export const nextQuestion = (question: Question): Question =>
  QUESTIONS[indexOf(question) + 1] ?? { part: "done", side: "sea" };
export const previousQuestion = (question: Question): Question | undefined =>
  QUESTIONS[indexOf(question) - 1];

/** The first question that still needs an answer. A list needs only one of its slots filled. */
export function firstUnanswered(sheet: Sheet): Question {
  const isOpen = (question: Question) => {
    if (question.part === "dice" || question.part === "done") return false;
    if (question.part !== "entry") return !fieldText(sheet, question).trim();
    const { slots, burned } = sheet[question.side];
    return !slots.some(Boolean) && !burned.length;
  };
  return QUESTIONS.find(isOpen) ?? { part: "done", side: "midnight" };
}

interface Wording {
  heading: string;
  hint: string;
}

function fieldWording(field: SheetField): Wording {
  if (field.part === "name")
    return { heading: "What is their name?", hint: "One character, in two worlds." };
  const { identity, choices, entry, person } = SETTINGS[field.side];
  if (field.part === "entry")
    return {
      heading: `${capitalize(choices[field.slot] ?? "")}…`,
      hint: `${entry} ${field.slot + 1} of ${choices.length}. Any may stay blank.`,
    };
  return field.part === "who"
    ? { heading: identity.who, hint: `Told in the ${person} person.` }
    : { heading: `${identity[field.part]}…`, hint: "Situations will be built on this." };
}

/** A question's heading and hint. */
export function wordingOf(
  question: Question,
  { sheet, twelveInAll }: Building,
  missing: string[],
): Wording {
  if (question.part === "done")
    return missing.length
      ? { heading: "Nearly there.", hint: "Tap what is missing, below." }
      : { heading: `${sheet.name} is ready.`, hint: "Tap anything below to change it." };
  if (question.part !== "dice") return fieldWording(question);
  const short = diceShort(sheet, twelveInAll ? SIDES : [question.side]);
  return {
    heading: "Tap an entry to drop a die on it.",
    hint: short
      ? `Drop at least ${nDice(short)} more${twelveInAll ? ", on either side" : ""}.`
      : "That is enough to begin. The rest can wait in the pool.",
  };
}
