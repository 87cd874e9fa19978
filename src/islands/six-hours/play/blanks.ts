import type { Game, Question } from "../../../rules/six-hours/game.ts";
import type { Move } from "../../../rules/six-hours/play.ts";
import { QUESTIONS } from "../../../rules/six-hours/tables.ts";
import { AIMS } from "../../../rules/six-hours/threads.ts";
import { named } from "../../../rules/six-hours/voice.ts";
import type { Extras } from "../../../state/desk.ts";
import { formOn } from "../../common/form.ts";
import type { OnDesk } from "../desk.ts";

export type Blanks = Question | (typeof AIMS)[keyof typeof AIMS];

/** Something that the evening sets out to discover. Its name is also that of its form. */
export interface SheetBlank {
  name: Blanks;
  asks: string;
  answer: string;
  /** The Gift speaks of it, so it is wanted by midnight. */
  forGift: boolean;
  /** The story has come far enough to raise it. */
  ripe: boolean;
  fill(text: string): [Move, Extras];
}

/** What has been typed towards an answer. */
export const textFor = (desk: OnDesk["desk"], { name }: SheetBlank) =>
  formOn(desk, name).text("text");

export function blanksOf(game: Game): SheetBlank[] {
  const aim = (whose: keyof typeof AIMS, asks: string, ripe: boolean) => ({
    name: AIMS[whose],
    asks: named(asks, game),
    answer: game[AIMS[whose]] ?? "",
    forGift: true,
    ripe,
    fill: (text: string): [Move, Extras] => [{ type: "aim", whose, text }, { form: AIMS[whose] }],
  });
  const question = (name: Question, ripe: boolean) => ({
    name,
    asks: named(QUESTIONS[name], game),
    answer: game.answers[name],
    forGift: false,
    ripe,
    fill: (text: string): [Move, Extras] => [
      { type: "answer", question: name, text },
      { form: name, prose: text },
    ],
  });
  const pastFirstHour = game.hour > 1;
  return [
    aim("lover", "What is the Lover's goal?", !!game.lover),
    aim("rival", "What is the Rival's scheme?", pastFirstHour),
    question("desire", !!game.lover),
    question("hatred", !!game.rival),
    question("secret", pastFirstHour),
  ];
}
