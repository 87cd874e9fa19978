import type { Steps } from "../board/step-context.ts";
import { DivideStep } from "./DivideStep.tsx";
import { FailedStep } from "./FailedStep.tsx";
import { PenaltyStep } from "./PenaltyStep.tsx";
import { RewardStep } from "./RewardStep.tsx";
import { RollStep } from "./RollStep.tsx";
import { StakeStep } from "./StakeStep.tsx";

/** From the stake to the spoils: the steps that the book's roller shares with the stage. */
export const ATTEMPT_STEPS = {
  stake: StakeStep,
  roll: RollStep,
  divide: DivideStep,
  reward: RewardStep,
  failed: FailedStep,
  penalty: PenaltyStep,
} satisfies Partial<Steps>;
