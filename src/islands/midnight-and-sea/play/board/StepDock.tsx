import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { Icon } from "#islands/kit/Icon.tsx";
import { Dock } from "#islands/stage/Board.tsx";
import { playerAt } from "#rules/midnight-and-sea/game.ts";
import { deciderOf } from "#rules/midnight-and-sea/seats.ts";
import { StepContext, useSeatAccess, type DeskProps } from "./step-context.ts";
import { DockHint } from "./step-parts.tsx";
import styles from "./StepDock.module.css";

interface Props extends DeskProps {
  /** Whether the step waits for one seat's decision. */
  waits?: boolean;
  children?: ComponentChildren;
}

/** The step's own buttons, after what anyone may do: write something down, or call a slip. */
export function StepDock({ desk, waits = true, children }: Props) {
  const { game } = desk;
  const { stage, seats } = useContext(StepContext);
  const { holds, may } = useSeatAccess(game);
  const call = { type: "call-slip" } as const;
  const canCall = stage && may(call) && desk.check(call).ok;
  const waiting = waits && !holds(deciderOf(game));
  return (
    <Dock>
      <div class={styles.dock} data-part="step-dock">
        {stage && seats?.length !== 0 && (
          <button
            type="button"
            class={styles.write}
            aria-label="Write it down"
            onClick={stage.write}
          >
            <Icon name="pencil" /> <span>Write it down</span>
          </button>
        )}
        {canCall && (
          <button type="button" class={styles.slip} onClick={() => desk.act(call)}>
            Slip!
          </button>
        )}
        {waiting && <DockHint>{`Waiting for ${playerAt(game, deciderOf(game)).name}`}</DockHint>}
        {children}
      </div>
    </Dock>
  );
}
