import { useState } from "preact/hooks";
import { convertible, imposedValue } from "../../../rules/midnight-and-sea/failure.ts";
import { navigatorSeat, voyagerOf } from "../../../rules/midnight-and-sea/game.ts";
import { openSlots } from "../../../rules/midnight-and-sea/sheet.ts";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { MoveButton } from "../../common/MoveButton.tsx";
import { useActing } from "../../common/Refused.tsx";
import { Items } from "./Items.tsx";
import { LinePicker } from "./LinePicker.tsx";
import { Ask, StepBoard } from "./StepBoard.tsx";
import { StepDock } from "./StepDock.tsx";
import { Spoken } from "./Spoken.tsx";
import { useHands, type OnDesk } from "./table.ts";

export function Penalty({ desk }: OnDesk) {
  const { game } = desk;
  const { name, sheet } = voyagerOf(game);
  const mine = useHands(game).holds(navigatorSeat(game));
  const { act, refusal } = useActing(desk);
  const [from, setFrom] = useState<number | null>(null);
  const reactions = convertible(game);
  return (
    <>
      <StepBoard desk={desk}>
        <Spoken game={game} />
        <Ask desk={desk} />
        {mine && (
          <Items
            game={game}
            legend={`A Liability worth ${imposedValue(game)}`}
            verb="Impose"
            bad
            onPick={(item) => act({ type: "impose", item })}
          />
        )}
        {mine && reactions.length > 0 && (
          <Tokens legend="Or turn a Reaction into an Action">
            {reactions.map((slot) => {
              const entry = sheet.midnight.slots[slot]?.name;
              return (
                <Token label={`Convert ${entry}`} onClick={() => setFrom(slot)}>
                  {entry}
                </Token>
              );
            })}
          </Tokens>
        )}
        {refusal}
        {from !== null && (
          <LinePicker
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
