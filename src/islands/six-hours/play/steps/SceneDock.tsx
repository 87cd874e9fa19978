import { Dock, DockRow } from "#islands/stage/Board.tsx";
import type { Face } from "#rules/dice.ts";
import { MIDNIGHT } from "#rules/six-hours/game.ts";
import { rivalMustAct } from "#rules/six-hours/moves/clock.ts";
import { rollDie } from "#state/random.ts";
import { useOpenPanel } from "../panels/use-panels.ts";
import type { DeskProps } from "../props.ts";
import { rollDraft } from "../roll/roll-draft.ts";
import styles from "./SceneDock.module.css";

/** Opens a roll with its second danger already drawn, so that all three stakes are known. */
export function useOpenRoll({ desk }: DeskProps): (against?: Face) => void {
  const open = useOpenPanel();
  return (against) => {
    const { row, second } = rollDraft(desk, against);
    if (!row.value && !second.value) row.onChange(rollDie());
    open({ name: "roll", against });
  };
}

/** The buttons under the story. */
export function SceneDock({ desk }: DeskProps) {
  const open = useOpenPanel();
  const openRoll = useOpenRoll({ desk });
  const due = rivalMustAct(desk.game);
  const midnight = desk.game.hour === MIDNIGHT;
  return (
    <Dock>
      <DockRow>
        <button type="button" onClick={() => open({ name: midnight ? "before-gift" : "spark" })}>
          {midnight ? "The Gift" : "Spark"}
        </button>
        <button
          type="button"
          aria-label={due ? "More: the Rival must act" : undefined}
          onClick={() => open({ name: "more" })}
        >
          <span>More</span>
          {due && <span class={styles.due} />}
        </button>
        <button type="button" class="primary" onClick={() => openRoll()}>
          {midnight ? "Risk everything" : "Risk something"}
        </button>
      </DockRow>
    </Dock>
  );
}
