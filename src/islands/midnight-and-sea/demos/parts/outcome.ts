import type { Emphasis } from "#islands/kit/dice/Die.tsx";
import type { Tone } from "#islands/kit/dice/DieSlot.tsx";
import type { Face } from "#rules/dice.ts";
import { readRoll } from "#rules/midnight-and-sea/attempt.ts";
import type { Game } from "#rules/midnight-and-sea/game.ts";

/** A demo's result: a short headline, and a sentence or two under it. */
export interface DemoOutcome {
  headline: string;
  note: string;
  tone?: Tone;
}

/** The situation's last roll, with a headline and the emphasis of each die. */
export function describeRoll({ situation, phase }: Game) {
  if (!situation.rolled) throw new Error("This moment has no roll to show.");
  const { faces, stake } = situation.rolled;
  const won = phase !== "failed";
  const highest = Math.max(...faces);
  const verb = won ? "beats" : highest === stake ? "only equals" : "falls short of";
  return {
    ...situation.rolled,
    won,
    headline: `A ${highest} ${verb} ${stake}.`,
    tone: (won ? "good" : "bad") as Tone,
    emphasis: (face: Face): Emphasis | undefined =>
      readRoll([face], stake, "midnight").beating ? "best" : undefined,
  };
}
