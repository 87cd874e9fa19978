import {
  DESIRES,
  HATREDS,
  HERO_SECRETS,
  LOVER_GOALS,
  SCHEMES,
} from "../../../../content/six-hours/sparks/answers.ts";
import type { Game, Question } from "../../../rules/six-hours/game.ts";
import type { Move } from "../../../rules/six-hours/play.ts";
import { QUESTIONS } from "../../../rules/six-hours/tables.ts";
import { AIMS } from "../../../rules/six-hours/threads.ts";
import { named } from "../../../rules/six-hours/voice.ts";
import type { Extras } from "../../../state/desk.ts";

export type Blanks = Question | (typeof AIMS)[keyof typeof AIMS];

/** Something that the evening sets out to discover. Its name is also that of its form. */
export interface SheetBlank {
  name: Blanks;
  asks: string;
  answer: string;
  sparks: string[];
  /** The Gift speaks of it, so it is wanted by midnight. */
  forGift: boolean;
  /** The story has come far enough to raise it. */
  ripe: boolean;
  fill(text: string): [Move, Extras];
}

export function blanksOf(game: Game): SheetBlank[] {
  const aim = (whose: keyof typeof AIMS, asks: string, sparks: string[], ripe: boolean) => ({
    name: AIMS[whose],
    asks: named(asks, game),
    answer: game[AIMS[whose]] ?? "",
    sparks,
    forGift: true,
    ripe,
    fill: (text: string): [Move, Extras] => [{ type: "aim", whose, text }, { form: AIMS[whose] }],
  });
  const question = (name: Question, sparks: string[], ripe: boolean) => ({
    name,
    asks: named(QUESTIONS[name], game),
    answer: game.answers[name],
    sparks,
    forGift: false,
    ripe,
    fill: (text: string): [Move, Extras] => [
      { type: "answer", question: name, text },
      { form: name, prose: text },
    ],
  });
  const pastFirstHour = game.hour > 1;
  return [
    aim("lover", "What is the Lover's goal?", LOVER_GOALS, !!game.lover),
    aim("rival", "What is the Rival's scheme?", SCHEMES, pastFirstHour),
    question("desire", DESIRES, !!game.lover),
    question("hatred", HATREDS, !!game.rival),
    question("secret", HERO_SECRETS, pastFirstHour),
  ];
}
