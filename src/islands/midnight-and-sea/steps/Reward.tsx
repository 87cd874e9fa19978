import { useState } from "preact/hooks";
import { unburnable } from "../../../rules/midnight-and-sea/entries.ts";
import { navigatorOf, navigatorSeat, voyagerOf } from "../../../rules/midnight-and-sea/game.ts";
import { openSlots } from "../../../rules/midnight-and-sea/sheet.ts";
import type { Side } from "../../../rules/midnight-and-sea/tables.ts";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { useActing } from "../../common/Refused.tsx";
import { Items } from "./Items.tsx";
import { LinePicker } from "./LinePicker.tsx";
import { Ask, StepBoard } from "./StepBoard.tsx";
import { StepDock } from "./StepDock.tsx";
import { Fallen } from "./Spoken.tsx";
import { useHands, type OnDesk } from "./table.ts";

export function Reward({ desk }: OnDesk) {
  const { game } = desk;
  const { assetValue, rolled } = game.situation;
  const [voyager, navigator] = [voyagerOf(game), navigatorOf(game)];
  const { sheet } = navigator;
  const mine = useHands(game).holds(game.voyager);
  const { act, refusal } = useActing(desk);
  const [ash, setAsh] = useState<{ side: Side; burned: number } | null>(null);
  const ashes = unburnable(sheet);
  return (
    <>
      <StepBoard desk={desk}>
        {rolled && <Fallen desk={desk} rolled={rolled} side={voyager.setting} />}
        <Ask desk={desk}>{`${voyager.name}, reward ${navigator.name}`}</Ask>
        {mine && assetValue > 0 && (
          <Items
            game={game}
            legend={`An Asset worth ${assetValue}`}
            verb="Grant"
            onPick={(item) => act({ type: "grant", item })}
          />
        )}
        {mine && ashes.length > 0 && (
          <Tokens legend={`${assetValue ? "Or unburn" : "Unburn"} an entry, one die weaker`}>
            {ashes.map((one) => {
              const name = sheet[one.side].burned[one.burned]?.name;
              return (
                <Token bad label={`Unburn ${name}`} onClick={() => setAsh(one)}>
                  {name}
                </Token>
              );
            })}
          </Tokens>
        )}
        {refusal}
        {ash && (
          <LinePicker
            desk={desk}
            title={`${navigator.name}, on which line?`}
            seat={navigatorSeat(game)}
            side={ash.side}
            slots={openSlots(sheet[ash.side])}
            onPick={(slot) => act({ type: "unburn", ...ash, slot })}
            onClose={() => setAsh(null)}
          />
        )}
      </StepBoard>
      <StepDock desk={desk}>
        {mine && (
          <p
            class="step-waiting"
            dir="auto"
          >{`Tap a reward, and tell how it reaches ${sheet.name}`}</p>
        )}
      </StepDock>
    </>
  );
}
