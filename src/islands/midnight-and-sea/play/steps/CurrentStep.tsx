import type { FunctionComponent } from "preact";
import type { Phase } from "#rules/midnight-and-sea/game.ts";
import { deciderOf } from "#rules/midnight-and-sea/seats.ts";
import { NewEntryDrawers } from "../board/NewEntryDrawers.tsx";
import type { DeskProps } from "../board/step-context.ts";
import { AudienceStep } from "./AudienceStep.tsx";
import { ChooseStep } from "./ChooseStep.tsx";
import { DivideStep } from "./DivideStep.tsx";
import { EndedStep, EpilogueStep } from "./EpilogueStep.tsx";
import { FailedStep } from "./FailedStep.tsx";
import { FrameStep } from "./FrameStep.tsx";
import { PenaltyStep } from "./PenaltyStep.tsx";
import { RewardStep } from "./RewardStep.tsx";
import { RollStep } from "./RollStep.tsx";
import { SlipStep } from "./SlipStep.tsx";
import { StakeStep } from "./StakeStep.tsx";

const STEPS: Record<Phase, FunctionComponent<DeskProps>> = {
  frame: FrameStep,
  choose: ChooseStep,
  stake: StakeStep,
  roll: RollStep,
  divide: DivideStep,
  reward: RewardStep,
  failed: FailedStep,
  penalty: PenaltyStep,
  audience: AudienceStep,
  epilogue: EpilogueStep,
  ended: EndedStep,
};

/** The board and the dock for the decision that a game waits for. */
export function CurrentStep({ desk }: DeskProps) {
  const { game } = desk;
  const Step = game.situation.slipCalled ? SlipStep : STEPS[game.phase];
  // The key closes whatever one player left open before the next takes over.
  const whose = game.phase === "audience" ? game.voyager : deciderOf(game);
  return (
    <NewEntryDrawers desk={desk}>
      <Step key={`${game.turn} ${whose}`} desk={desk} />
    </NewEntryDrawers>
  );
}
