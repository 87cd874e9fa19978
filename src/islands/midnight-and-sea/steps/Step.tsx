import { deciderOf } from "../../../rules/midnight-and-sea/seats.ts";
import { ATTEMPT_STEPS } from "./attempt.ts";
import { Audience } from "./Audience.tsx";
import { Choose } from "./Choose.tsx";
import { Ended, Epilogue } from "./Epilogue.tsx";
import { Frame } from "./Frame.tsx";
import { Slip } from "./Slip.tsx";
import type { OnDesk, Steps } from "./table.ts";

const STEPS: Steps = {
  frame: Frame,
  choose: Choose,
  ...ATTEMPT_STEPS,
  audience: Audience,
  epilogue: Epilogue,
  ended: Ended,
};

/** The board and the dock for the decision that a game waits for. */
export function Step({ desk }: OnDesk) {
  const { game } = desk;
  const Shown = game.situation.slipCalled ? Slip : STEPS[game.phase];
  // The key closes whatever one player left open before the next takes over.
  const whose = game.phase === "audience" ? game.voyager : deciderOf(game);
  return <Shown key={`${game.turn} ${whose}`} desk={desk} />;
}
