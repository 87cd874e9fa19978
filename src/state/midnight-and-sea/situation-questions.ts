import { SITUATION_QUESTIONS } from "#data/midnight-and-sea/situations.data.ts";
import { AIMS, type Aim, type Side } from "#rules/midnight-and-sea/tables.ts";
import type { Question } from "#rules/midnight-and-sea/telling.ts";
import { fillNames } from "./fill-names.ts";

export interface SituationQuestion extends Question {
  aim: Aim;
}

export interface Draw {
  items: string[];
  question: SituationQuestion;
}

/** Every question of a setting, for a character of this name. */
export const questionsFor = (side: Side, name: string): SituationQuestion[] =>
  AIMS.flatMap((aim) =>
    SITUATION_QUESTIONS[side][aim].map(({ id, text }) => ({
      id: `${side}/${aim}/${id}`,
      text: fillNames(text, { name }),
      aim,
    })),
  );
