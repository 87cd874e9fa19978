import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { playerAt } from "../../../rules/midnight-and-sea/game.ts";
import { deciderOf } from "../../../rules/midnight-and-sea/seats.ts";
import { IconButton } from "../../common/kit/Icon.tsx";
import { Dock } from "../../common/stage/parts.tsx";
import { AtTable, useHands, type OnDesk } from "./table.ts";
import "./StepDock.css";

/** The step's own buttons, beside the slip that anyone may call. */
export function StepDock({ desk, children }: OnDesk & { children?: ComponentChildren }) {
  const { game } = desk;
  const { stage, seats } = useContext(AtTable);
  const { holds, may } = useHands(game);
  const call = { type: "call-slip" } as const;
  const canCall = stage && may(call) && desk.check(call).ok;
  const waiting = game.phase !== "ended" && game.phase !== "audience" && !holds(deciderOf(game));
  return (
    <Dock>
      <div class="step-dock">
        {canCall && (
          <button type="button" class="step-slip" onClick={() => desk.act(call)}>
            Slip!
          </button>
        )}
        {waiting && (
          <p class="step-waiting" dir="auto">
            {`Waiting for ${playerAt(game, deciderOf(game)).name}`}
          </p>
        )}
        {children}
        {stage && seats?.length !== 0 && (
          <IconButton icon="pencil" label="Write in the story" onClick={stage.write} />
        )}
      </div>
    </Dock>
  );
}
