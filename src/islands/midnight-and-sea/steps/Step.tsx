import type { FunctionComponent } from "preact";
import type { Phase } from "../../../rules/midnight-and-sea/game.ts";
import { deciderOf } from "../../../rules/midnight-and-sea/seats.ts";
import { Audience } from "./Audience.tsx";
import { Choose } from "./Choose.tsx";
import { Divide } from "./Divide.tsx";
import { Ended, Epilogue } from "./Epilogue.tsx";
import { Failed } from "./Failed.tsx";
import { Frame } from "./Frame.tsx";
import { Penalty } from "./Penalty.tsx";
import { Reward } from "./Reward.tsx";
import { Roll } from "./Roll.tsx";
import { Slip } from "./Slip.tsx";
import { Stake } from "./Stake.tsx";
import type { OnDesk } from "./table.ts";

const STEPS: Record<Phase, FunctionComponent<OnDesk>> = {
  frame: Frame,
  choose: Choose,
  stake: Stake,
  roll: Roll,
  divide: Divide,
  reward: Reward,
  failed: Failed,
  penalty: Penalty,
  audience: Audience,
  epilogue: Epilogue,
  ended: Ended,
};

/** The board and the dock for the decision that a game waits for, on a stage or in the book. */
export function Step({ desk }: OnDesk) {
  const { game } = desk;
  const Shown = game.situation.slipCalled ? Slip : STEPS[game.phase];
  // The key closes whatever one player left open before the next takes over.
  const whose = game.phase === "audience" ? game.voyager : deciderOf(game);
  return <Shown key={`${game.turn} ${whose}`} desk={desk} />;
}
