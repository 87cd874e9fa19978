import { Dock, DockRow } from "#islands/stage/Board.tsx";
import { progressLeft } from "#rules/six-hours/extra-dice.ts";
import { MIDNIGHT } from "#rules/six-hours/game.ts";
import { rivalMustAct } from "#rules/six-hours/moves/clock.ts";
import { rollDie } from "#state/random.ts";
import { JournalBoard } from "../journal/JournalBoard.tsx";
import { useOpenPanel } from "../panels/use-panels.ts";
import type { DeskProps, StepProps, StoryDeskProps } from "../props.ts";
import { rollDraft } from "../roll/roll-draft.ts";
import styles from "./SceneStep.module.css";

/** Opens a roll with its second danger already drawn, so that all three stakes are known. */
export function useOpenRoll({ desk }: DeskProps): () => void {
  const open = useOpenPanel();
  return () => {
    const { row, second } = rollDraft(desk);
    if (!row.value && !second.value) row.onChange(rollDie());
    open({ name: "roll" });
  };
}

export function SceneStep({ desk, children }: StoryDeskProps & StepProps) {
  const { game } = desk;
  const open = useOpenPanel();
  const openRoll = useOpenRoll({ desk });
  const midnight = game.hour === MIDNIGHT;
  const due = rivalMustAct(game);
  const left = progressLeft(game);
  return (
    <>
      <JournalBoard desk={desk} />
      <Dock>
        {children}
        <DockRow>
          <button type="button" onClick={() => open({ name: "spark" })}>
            Spark
          </button>
          <button
            type="button"
            aria-label={due ? "Rival, yet to act" : undefined}
            onClick={() => open({ name: "rival" })}
          >
            <span>Rival</span>
            {due && <span class={styles.due} />}
          </button>
          <button type="button" onClick={() => open({ name: "lover" })}>
            Lover
          </button>
          <button
            type="button"
            aria-label={`Bank a progress die, ${left} left`}
            onClick={() => open({ name: "bank" })}
          >
            <span>Bank</span>
            {Array.from({ length: left }, () => (
              <span class={styles.die} />
            ))}
          </button>
        </DockRow>
        <DockRow>
          <button type="button" onClick={() => open({ name: midnight ? "before-gift" : "hour" })}>
            {midnight ? "To the Gift" : "End the hour"}
          </button>
          <button type="button" class="primary" onClick={openRoll}>
            Risk something
          </button>
        </DockRow>
      </Dock>
    </>
  );
}
