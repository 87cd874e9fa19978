import { useContext, useState } from "preact/hooks";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { MoveButton } from "#islands/stage/controls/MoveButton.tsx";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { navigatorOf, navigatorSeat, voyagerOf } from "#rules/midnight-and-sea/game.ts";
import { convertible, imposedValue } from "#rules/midnight-and-sea/moves/failure.ts";
import { openSlots } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { ItemPicker } from "../board/ItemPicker.tsx";
import { ChosenEntry } from "../board/RollResult.tsx";
import { SlotPicker } from "../board/SlotPicker.tsx";
import { StepContext, useSeatAccess, type DeskProps } from "../board/step-context.ts";
import { StepBoard, StepPrompt } from "../board/StepBoard.tsx";
import { StepDock } from "../board/StepDock.tsx";
import { Telling } from "../board/Telling.tsx";

export function PenaltyStep({ desk }: DeskProps) {
  const { game } = desk;
  const { name, sheet } = voyagerOf(game);
  const mine = useSeatAccess(game).holds(navigatorSeat(game));
  const { act, refusal } = useMoves(desk);
  const [from, setFrom] = useState<number | null>(null);
  const { cue } = useContext(StepContext);
  const reactions = convertible(game);
  return (
    <>
      <StepBoard desk={desk}>
        <ChosenEntry game={game} />
        {cue ? <Telling desk={desk} {...cue} /> : <StepPrompt desk={desk} />}
        {mine && (
          <ItemPicker
            game={game}
            legend={`${cue ? `${navigatorOf(game).name}'s price: a` : "A"} Liability worth ${imposedValue(game)}`}
            verb="Impose"
            bad
            onPick={(item) => act({ type: "impose", item })}
          />
        )}
        {mine && reactions.length > 0 && (
          <TokenGroup legend="Or turn a Reaction into an Action">
            {reactions.map((slot) => {
              const entry = sheet.midnight.slots[slot]?.name;
              return (
                <Token label={`Convert ${entry}`} onClick={() => setFrom(slot)}>
                  {entry}
                </Token>
              );
            })}
          </TokenGroup>
        )}
        {refusal}
        {from !== null && (
          <SlotPicker
            desk={desk}
            title={`${name}, on which line?`}
            seat={game.voyager}
            side="sea"
            slots={openSlots(sheet.sea)}
            onPick={(to) => act({ type: "convert", from, to })}
            onClose={() => setFrom(null)}
          />
        )}
      </StepBoard>
      <StepDock desk={desk}>
        {mine && (
          <MoveButton desk={desk} move={{ type: "spare" }}>
            Ask no price
          </MoveButton>
        )}
      </StepDock>
    </>
  );
}
