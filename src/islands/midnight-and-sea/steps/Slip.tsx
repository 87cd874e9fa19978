import { forfeitsOf } from "../../../rules/midnight-and-sea/closing.ts";
import { voyagerOf } from "../../../rules/midnight-and-sea/game.ts";
import { SPOT } from "../../../rules/midnight-and-sea/happenings.ts";
import { SETTINGS, SIDES } from "../../../rules/midnight-and-sea/tables.ts";
import { Counters } from "../../common/kit/Counters.tsx";
import { Verdict } from "../../common/kit/Verdict.tsx";
import { MoveButton } from "../../common/MoveButton.tsx";
import { useActing } from "../../common/Refused.tsx";
import { Ask, StepBoard } from "./StepBoard.tsx";
import { StepDock } from "./StepDock.tsx";
import { useHands, type OnDesk } from "./table.ts";
import "./Slip.css";

/** A slip has been called in Midnight, and the Voyager must give up a die. */
export function Slip({ desk }: OnDesk) {
  const { game } = desk;
  const { name, sheet } = voyagerOf(game);
  const { holds, may } = useHands(game);
  const { act, refusal } = useActing(desk);
  const forfeits = forfeitsOf(game);
  const dismiss = { type: "dismiss-slip" } as const;

  function price(forfeit: (typeof forfeits)[number]) {
    const { side, slot } = forfeit;
    const entry = slot === null ? null : sheet[side].slots[slot];
    return (
      <button type="button" onClick={() => act({ type: "slip", forfeit })}>
        <span dir="auto">{entry ? entry.name : <b>{`${SETTINGS[side].label} pool`}</b>}</span>{" "}
        <Counters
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
        <div class="slip-call">
          <Verdict tone="bad" note={`The SEA has heard, and is coming for ${sheet.name}.`}>
            {`${name} said “I”`}
          </Verdict>
        </div>
        <Ask desk={desk}>{`${name}, give up one die`}</Ask>
        {holds(game.voyager) && forfeits.length > 0 && (
          <div class="step-cards slip-price">
            {SIDES.map((side) => (
              <div role="group" aria-label={SETTINGS[side].list} data-world={side}>
                {forfeits.filter((forfeit) => forfeit.side === side).map(price)}
              </div>
            ))}
          </div>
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
