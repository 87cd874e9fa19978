import { draftForm } from "#islands/kit/fields/binding.ts";
import type { Game, Question } from "#rules/six-hours/game.ts";
import { AIMS } from "#rules/six-hours/moves/threads.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import type { Move } from "#rules/six-hours/play.ts";
import type { MoveOptions } from "#state/desk/desk.ts";
import type { DeskProps } from "../props.ts";

export type DiscoveryId = Question | (typeof AIMS)[keyof typeof AIMS];

/** Something that the evening sets out to discover. Its name is also that of its form. */
export interface Discovery {
  name: DiscoveryId;
  asks: string;
  answer: string;
  /** The Gift speaks of it, so it is wanted by midnight. */
  forGift: boolean;
  /** The story has come far enough to raise it. */
  ripe: boolean;
  fill(text: string): [Move, MoveOptions];
}

/** What has been typed towards an answer. */
export const discoveryDraft = (desk: DeskProps["desk"], { name }: Discovery) =>
  draftForm(desk, name).text("text");

export function discoveriesOf(game: Game): Discovery[] {
  const aim = (whose: keyof typeof AIMS, asks: string, ripe: boolean) => ({
    name: AIMS[whose],
    asks,
    answer: game[AIMS[whose]] ?? "",
    forGift: true,
    ripe,
    fill: (text: string): [Move, MoveOptions] => [
      { type: "aim", whose, text },
      { form: AIMS[whose] },
    ],
  });
  const question = (name: Question, asks: string, ripe: boolean) => ({
    name,
    asks,
    answer: game.answers[name],
    forGift: false,
    ripe,
    fill: (text: string): [Move, MoveOptions] => [
      { type: "answer", question: name, text },
      { form: name, prose: text },
    ],
  });
  const { lover, rival } = namesOf(game);
  const pastFirstHour = game.hour > 1;
  return [
    aim("lover", `What is ${lover.name}'s goal?`, !!game.lover),
    aim("rival", `What is ${rival.name}'s scheme?`, pastFirstHour),
    question("desire", `What makes ${lover.name} want you?`, !!game.lover),
    question("hatred", `What makes ${rival.name} hate you?`, !!game.rival),
    question("secret", "What are you hiding?", pastFirstHour),
  ];
}
