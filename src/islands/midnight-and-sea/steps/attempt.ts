import { Divide } from "./Divide.tsx";
import { Failed } from "./Failed.tsx";
import { Penalty } from "./Penalty.tsx";
import { Reward } from "./Reward.tsx";
import { Roll } from "./Roll.tsx";
import { Stake } from "./Stake.tsx";
import type { Steps } from "./table.ts";

/** From the stake to the spoils: the steps that the book's roller shares with the stage. */
export const ATTEMPT_STEPS = {
  stake: Stake,
  roll: Roll,
  divide: Divide,
  reward: Reward,
  failed: Failed,
  penalty: Penalty,
} satisfies Partial<Steps>;
