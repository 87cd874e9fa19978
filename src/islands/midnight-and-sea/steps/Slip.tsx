import { forfeitsOf } from "../../../rules/midnight-and-sea/closing.ts";
import { voyagerOf } from "../../../rules/midnight-and-sea/game.ts";
import { SPOT } from "../../../rules/midnight-and-sea/happenings.ts";
import { SETTINGS } from "../../../rules/midnight-and-sea/tables.ts";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { Verdict } from "../../common/kit/Verdict.tsx";
import { MoveButton } from "../../common/MoveButton.tsx";
import { useActing } from "../../common/Refused.tsx";
import { Ask, StepBoard, StepDock } from "./parts.tsx";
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
  return (
    <>
      <StepBoard desk={desk}>
        <div class="slip-call">
          <Verdict tone="bad" note={`The SEA has heard, and is coming for ${sheet.name}.`}>
            {`${name} said “I”`}
          </Verdict>
        </div>
        <Ask desk={desk}>{`${name}, give up one die`}</Ask>
        {holds(game.voyager) && (
          <Tokens legend="The die to give up" quiet>
            {forfeits.map(({ side, slot }) => {
              const entry = slot === null ? null : sheet[side].slots[slot];
              return (
                <Token
                  spot={
                    slot === null
                      ? SPOT.pool(game.voyager, side)
                      : SPOT.line(game.voyager, side, slot)
                  }
                  onClick={() => act({ type: "slip", forfeit: { side, slot } })}
                >
                  {entry
                    ? `${entry.name} (${entry.dice})`
                    : `${SETTINGS[side].label} pool (${sheet[side].pool})`}
                </Token>
              );
            })}
            {!forfeits.length && <Token onClick={() => act({ type: "slip" })}>I have none</Token>}
          </Tokens>
        )}
        {refusal}
      </StepBoard>
      <StepDock desk={desk}>
        {may(dismiss) && (
          <MoveButton desk={desk} move={dismiss}>
            It was no slip
          </MoveButton>
        )}
      </StepDock>
    </>
  );
}
