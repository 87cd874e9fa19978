import { DiceCount } from "#islands/kit/dice/DiceCount.tsx";
import { Verdict } from "#islands/kit/Verdict.tsx";
import { MoveButton } from "#islands/stage/controls/MoveButton.tsx";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { SPOT } from "#rules/midnight-and-sea/events.ts";
import { voyagerOf } from "#rules/midnight-and-sea/game.ts";
import { forfeitsOf } from "#rules/midnight-and-sea/moves/slips-and-epilogue.ts";
import { SETTINGS, SIDES } from "#rules/midnight-and-sea/tables.ts";
import { useSeatAccess, type DeskProps } from "../board/step-context.ts";
import { Cards } from "../board/step-parts.tsx";
import { StepBoard, StepPrompt } from "../board/StepBoard.tsx";
import { StepDock } from "../board/StepDock.tsx";
import styles from "./SlipStep.module.css";

/** A slip has been called in Midnight, and the Voyager must give up a die. */
export function SlipStep({ desk }: DeskProps) {
  const { game } = desk;
  const { name, sheet } = voyagerOf(game);
  const { holds, may } = useSeatAccess(game);
  const { act, refusal } = useMoves(desk);
  const forfeits = forfeitsOf(game);
  const dismiss = { type: "dismiss-slip" } as const;

  function price(forfeit: (typeof forfeits)[number]) {
    const { side, slot } = forfeit;
    const entry = slot === null ? null : sheet[side].slots[slot];
    return (
      <button type="button" onClick={() => act({ type: "slip", forfeit })}>
        <span dir="auto">{entry ? entry.name : <b>{`${SETTINGS[side].label} pool`}</b>}</span>{" "}
        <DiceCount
          count={entry ? entry.dice : sheet[side].pool}
          most={3}
          spot={slot === null ? SPOT.pool(game.voyager, side) : SPOT.line(game.voyager, side, slot)}
        />
      </button>
    );
  }
  return (
    <>
      <StepBoard desk={desk}>
        <div class={styles.call}>
          <Verdict tone="bad" note={`The SEA has heard, and is coming for ${sheet.name}.`}>
            {`${name} said “I”`}
          </Verdict>
        </div>
        <StepPrompt desk={desk}>{`${name}, give up one die`}</StepPrompt>
        {holds(game.voyager) && forfeits.length > 0 && (
          <Cards class={styles.price}>
            {SIDES.map((side) => (
              <div role="group" aria-label={SETTINGS[side].list} data-world={side}>
                {forfeits.filter((forfeit) => forfeit.side === side).map(price)}
              </div>
            ))}
          </Cards>
        )}
        {refusal}
      </StepBoard>
      <StepDock desk={desk}>
        {may(dismiss) && (
          <MoveButton desk={desk} move={dismiss}>
            It was no slip
          </MoveButton>
        )}
        {holds(game.voyager) && !forfeits.length && (
          <MoveButton desk={desk} class="primary" move={{ type: "slip" }}>
            I have none
          </MoveButton>
        )}
      </StepDock>
    </>
  );
}
