import { useContext } from "preact/hooks";
import { voyagerOf } from "../../../rules/midnight-and-sea/game.ts";
import { useActing } from "../../common/Refused.tsx";
import { Holdings } from "../sheet/Holdings.tsx";
import { Lines } from "./Lines.tsx";
import { Ask, Situation, StepBoard } from "./StepBoard.tsx";
import { StepDock } from "./StepDock.tsx";
import { AtTable, useHands, type OnDesk } from "./table.ts";
import { SAY } from "../sheet/signs.ts";

export function Choose({ desk }: OnDesk) {
  const { game } = desk;
  const { name, setting, sheet } = voyagerOf(game);
  const { stage } = useContext(AtTable);
  const mine = useHands(game).holds(game.voyager);
  const { act, refusal } = useActing(desk);
  return (
    <>
      <StepBoard desk={desk} showing={game.voyager}>
        <Situation scene={game.situation} />
        <Ask desk={desk}>{`${name}, choose. Say ${SAY[setting]}.`}</Ask>
        <Lines
          desk={desk}
          seat={game.voyager}
          tap={(slot) => mine && (() => act({ type: "choose", slot }))}
        />
        <Holdings sheet={sheet} />
        {refusal}
      </StepBoard>
      <StepDock desk={desk}>
        {mine && stage && (
          <button type="button" onClick={() => stage.showSheet(game.voyager)}>
            See the whole sheet
          </button>
        )}
      </StepDock>
    </>
  );
}
