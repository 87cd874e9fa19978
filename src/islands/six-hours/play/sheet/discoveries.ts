import { draftForm } from "#islands/kit/fields/binding.ts";
import type { Game, Question } from "#rules/six-hours/game.ts";
import { AIMS } from "#rules/six-hours/moves/threads.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import type { Move } from "#rules/six-hours/play.ts";
import type { MoveOptions } from "#state/desk/desk.ts";
import type { DeskProps } from "../props.ts";

export type DiscoveryId = Question | (typeof AIMS)[keyof typeof AIMS];

/**
 * A question that the player answers during the game. Its id is also the name of its draft form.
 */
export interface Discovery {
  id: DiscoveryId;
  asks: string;
  answer: string;
  /** An outcome of the Gift refers to it. */
  forGift: boolean;
  /** The game has come far enough to offer it as a thread. */
  relevant: boolean;
  moveFor(text: string): [Move, MoveOptions];
}

/** What has been typed towards an answer. */
export const discoveryDraft = (desk: DeskProps["desk"], { id }: Discovery) =>
  draftForm(desk, id).text("text");

export function discoveriesOf(game: Game): Discovery[] {
  const aim = (whose: keyof typeof AIMS, asks: string, relevant: boolean) => ({
    id: AIMS[whose],
    asks,
    answer: game[AIMS[whose]] ?? "",
    forGift: true,
    relevant,
    moveFor: (text: string): [Move, MoveOptions] => [
      { type: "aim", whose, text },
      { form: AIMS[whose] },
    ],
  });
  const question = (id: Question, asks: string, relevant: boolean) => ({
    id,
    asks,
    answer: game.answers[id],
    forGift: false,
    relevant,
    moveFor: (text: string): [Move, MoveOptions] => [
      { type: "answer", question: id, text },
      { form: id, prose: text },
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
