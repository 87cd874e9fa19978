import { useContext } from "preact/hooks";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { voyagerOf } from "#rules/midnight-and-sea/game.ts";
import { AssetsAndLiabilities } from "../../character/sheet/AssetsAndLiabilities.tsx";
import { PRONOUNS_TO_SAY } from "../../character/sheet/labels.ts";
import { EntryList } from "../board/EntryList.tsx";
import { StepContext, useSeatAccess, type DeskProps } from "../board/step-context.ts";
import { Note } from "../board/step-parts.tsx";
import { SituationSummary, StepBoard, StepPrompt } from "../board/StepBoard.tsx";
import { StepDock } from "../board/StepDock.tsx";

export function ChooseStep({ desk }: DeskProps) {
  const { game } = desk;
  const { name, setting, sheet } = voyagerOf(game);
  const { stage } = useContext(StepContext);
  const { holds, listensTo } = useSeatAccess(game);
  const mine = holds(game.voyager);
  const { act, refusal } = useMoves(desk);
  return (
    <>
      <StepBoard desk={desk} showing={game.voyager}>
        <SituationSummary {...game.situation} />
        {listensTo(game.voyager) ? (
          <Note>{`${name} is choosing.`}</Note>
        ) : (
          <>
            <StepPrompt
              desk={desk}
            >{`${name}, choose. Say ${PRONOUNS_TO_SAY[setting]}.`}</StepPrompt>
            <EntryList
              desk={desk}
              seat={game.voyager}
              tap={(slot) => mine && (() => act({ type: "choose", slot }))}
            />
            <AssetsAndLiabilities sheet={sheet} />
          </>
        )}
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
