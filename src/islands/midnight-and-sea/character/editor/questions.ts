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

/** The whole conversation, in order. */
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

const placeOf = (question: Question) =>
  question.part === "done"
    ? QUESTIONS.length
    : QUESTIONS.findIndex((other) => idOf(other) === idOf(question));

export const nextQuestion = (question: Question): Question =>
  QUESTIONS[placeOf(question) + 1] ?? { part: "done", side: "sea" };
export const previousQuestion = (question: Question): Question | undefined =>
  QUESTIONS[placeOf(question) - 1];

/** Where a sheet's writer left off: any line of a list may stay blank, but not all of them. */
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
  asks: string;
  hint: string;
}

function blankWording(blank: SheetField): Wording {
  if (blank.part === "name")
    return { asks: "What is their name?", hint: "One character, in two worlds." };
  const { identity, choices, entry, person } = SETTINGS[blank.side];
  if (blank.part === "entry")
    return {
      asks: `${capitalize(choices[blank.slot] ?? "")}…`,
      hint: `${entry} ${blank.slot + 1} of ${choices.length}. Any may stay blank.`,
    };
  return blank.part === "who"
    ? { asks: identity.who, hint: `Told in the ${person} person.` }
    : { asks: `${identity[blank.part]}…`, hint: "Situations will be built on this." };
}

/** A question as the sheet asks it, and a word on what belongs there. */
export function wordingOf(
  question: Question,
  { sheet, twelveInAll }: Building,
  missing: string[],
): Wording {
  if (question.part === "done")
    return missing.length
      ? { asks: "Nearly there.", hint: "Tap a line below to finish it." }
      : { asks: `${sheet.name} is ready.`, hint: "Tap any line below to change it." };
  if (question.part !== "dice") return blankWording(question);
  const short = diceShort(sheet, twelveInAll ? SIDES : [question.side]);
  return {
    asks: "Tap a line to drop a die on it.",
    hint: short
      ? `Drop at least ${nDice(short)} more${twelveInAll ? ", on either side" : ""}.`
      : "That is enough to begin. The rest can wait in the pool.",
  };
}
