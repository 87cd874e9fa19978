import { useContext } from "preact/hooks";
import { draftForm } from "#islands/kit/fields/binding.ts";
import { MoveButton } from "#islands/stage/controls/MoveButton.tsx";
import { range } from "#rules/dice.ts";
import { SPOT } from "#rules/midnight-and-sea/events.ts";
import { playerAt } from "#rules/midnight-and-sea/game.ts";
import { deciderOf } from "#rules/midnight-and-sea/seats.ts";
import { otherSide, SETTINGS, SIDES, type Side } from "#rules/midnight-and-sea/tables.ts";
import { nDice } from "#rules/words.ts";
import { FORMS } from "#state/midnight-and-sea/form-names.ts";
import { Pool } from "../../character/sheet/Pool.tsx";
import { RollResult } from "../board/RollResult.tsx";
import { StepContext, useSeatAccess, type DeskProps } from "../board/step-context.ts";
import { Note } from "../board/step-parts.tsx";
import { StepBoard, StepPrompt } from "../board/StepBoard.tsx";
import { StepDock } from "../board/StepDock.tsx";
import { Telling } from "../board/Telling.tsx";
import styles from "./DivideStep.module.css";

export function DivideStep({ desk }: DeskProps) {
  const { game } = desk;
  const { cue } = useContext(StepContext);
  const seat = deciderOf(game);
  const { name, setting } = playerAt(game, seat);
  const mine = useSeatAccess(game).holds(seat);
  const won = game.situation.shares[0]?.dice ?? 0;
  const form = draftForm(desk, FORMS.divide(game, seat));
  const even = setting === "sea" ? Math.ceil(won / 2) : Math.floor(won / 2);
  const toSea = form.oneOf("toSea", [even, ...range(0, won)]);
  const held = { sea: toSea.value, midnight: won - toSea.value };

  /** Tapping a pool moves one die to the other. Tapping an empty pool moves one die into it. */
  function pool(side: Side) {
    const to = held[side] ? otherSide(side) : side;
    return (
      <button
        type="button"
        data-world={side}
        data-repeat
        aria-label={`${SETTINGS[side].label}: ${nDice(held[side])}. Move one to ${SETTINGS[to].name}`}
        onClick={() => toSea.onChange(toSea.value + (to === "sea" ? 1 : -1))}
      >
        <Pool side={side} suffix="" count={held[side]} most={5} />
      </button>
    );
  }

  return (
    <>
      <StepBoard desk={desk} spacious>
        <div class={styles.result}>
          <RollResult desk={desk} />
        </div>
        <div class={styles.telling}>
          {cue ? (
            <>
              <Telling desk={desk} {...cue} />
              <Note>{`${name} wins ${nDice(won)}.${mine ? " Tap a pool to move one." : ""}`}</Note>
            </>
          ) : (
            <>
              <StepPrompt desk={desk}>{`${name} wins ${nDice(won)}`}</StepPrompt>
              {mine && <Note>Tap a pool to move one.</Note>}
            </>
          )}
        </div>
      </StepBoard>
      <StepDock desk={desk}>
        {mine && (
          <div class={styles.pools} role="group" aria-label="Your winnings" data-spot={SPOT.stake}>
            {SIDES.map(pool)}
          </div>
        )}
        {mine && (
          <MoveButton
            desk={desk}
            class="primary"
            form={form.name}
            move={{ type: "divide", toSea: toSea.value }}
          >
            Take them
          </MoveButton>
        )}
      </StepDock>
    </>
  );
}
