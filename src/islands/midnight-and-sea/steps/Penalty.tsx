import { useState } from "preact/hooks";
import { convertible, imposedValue } from "../../../rules/midnight-and-sea/failure.ts";
import { navigatorSeat, voyagerOf } from "../../../rules/midnight-and-sea/game.ts";
import { openSlots } from "../../../rules/midnight-and-sea/sheet.ts";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { MoveButton } from "../../common/MoveButton.tsx";
import { useActing } from "../../common/Refused.tsx";
import { Drawer } from "../../common/stage/Drawer.tsx";
import { Items } from "./Items.tsx";
import { Lines } from "./Lines.tsx";
import { Ask, StepBoard, StepDock } from "./parts.tsx";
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
          <Drawer title={`${name}, on which line?`} onClose={() => setFrom(null)}>
            <Lines
              desk={desk}
              seat={game.voyager}
              side="sea"
              slots={openSlots(sheet.sea)}
              tap={(to) => () => act({ type: "convert", from, to })}
            />
          </Drawer>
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
