import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { IconButton } from "#islands/kit/Icon.tsx";
import { Dock } from "#islands/stage/Board.tsx";
import { playerAt } from "#rules/midnight-and-sea/game.ts";
import { deciderOf } from "#rules/midnight-and-sea/seats.ts";
import { StepContext, useSeatAccess, type DeskProps } from "./step-context.ts";
import { DockHint } from "./step-parts.tsx";
import styles from "./StepDock.module.css";

/** The step's own buttons, beside the slip that anyone may call. */
export function StepDock({ desk, children }: DeskProps & { children?: ComponentChildren }) {
  const { game } = desk;
  const { stage, seats } = useContext(StepContext);
  const { holds, may } = useSeatAccess(game);
  const call = { type: "call-slip" } as const;
  const canCall = stage && may(call) && desk.check(call).ok;
  const waiting = game.phase !== "ended" && game.phase !== "audience" && !holds(deciderOf(game));
  return (
    <Dock>
      <div class={styles.dock} data-part="step-dock">
        {canCall && (
          <button type="button" class={styles.slip} onClick={() => desk.act(call)}>
            Slip!
          </button>
        )}
        {waiting && <DockHint>{`Waiting for ${playerAt(game, deciderOf(game)).name}`}</DockHint>}
        {children}
        {stage && seats?.length !== 0 && (
          <IconButton icon="pencil" label="Write in the story" onClick={stage.write} />
        )}
      </div>
    </Dock>
  );
}
