import { deciderOf } from "#rules/midnight-and-sea/seats.ts";
import type { DeskProps, Steps } from "../board/step-context.ts";
import { ATTEMPT_STEPS } from "./attempt-steps.ts";
import { AudienceStep } from "./AudienceStep.tsx";
import { ChooseStep } from "./ChooseStep.tsx";
import { EndedStep, EpilogueStep } from "./EpilogueStep.tsx";
import { FrameStep } from "./FrameStep.tsx";
import { SlipStep } from "./SlipStep.tsx";

const STEPS: Steps = {
  frame: FrameStep,
  choose: ChooseStep,
  ...ATTEMPT_STEPS,
  audience: AudienceStep,
  epilogue: EpilogueStep,
  ended: EndedStep,
};

/** The board and the dock for the decision that a game waits for. */
export function CurrentStep({ desk }: DeskProps) {
  const { game } = desk;
  const Shown = game.situation.slipCalled ? SlipStep : STEPS[game.phase];
  // The key closes whatever one player left open before the next takes over.
  const whose = game.phase === "audience" ? game.voyager : deciderOf(game);
  return <Shown key={`${game.turn} ${whose}`} desk={desk} />;
}
