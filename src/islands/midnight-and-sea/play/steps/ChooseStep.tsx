import { useContext } from "preact/hooks";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { voyagerOf } from "#rules/midnight-and-sea/game.ts";
import { itemLabel } from "../../character/sheet/labels.ts";
import { EntryList } from "../board/EntryList.tsx";
import { StepContext, useSeatAccess, type DeskProps } from "../board/step-context.ts";
import { AimText, Note } from "../board/step-parts.tsx";
import { SituationSummary, StepBoard, StepPrompt } from "../board/StepBoard.tsx";
import { StepDock } from "../board/StepDock.tsx";
import styles from "./ChooseStep.module.css";

export function ChooseStep({ desk }: DeskProps) {
  const { game } = desk;
  const { name, setting, sheet } = voyagerOf(game);
  const { stage } = useContext(StepContext);
  const { holds, listensTo } = useSeatAccess(game);
  const mine = holds(game.voyager);
  const { act, refusal } = useMoves(desk);
  const { items, text, aim } = game.situation;
  const held = (["assets", "liabilities"] as const).flatMap((kind) =>
    sheet[kind].map((item) => itemLabel(kind, item)),
  );
  return (
    <>
      <StepBoard desk={desk}>
        <SituationSummary items={items} text={text}>
          {aim && !text && <AimText sheet={sheet} side={setting} aim={aim} />}
        </SituationSummary>
        {listensTo(game.voyager) ? (
          <Note>{`${name} is choosing.`}</Note>
        ) : (
          <>
            <StepPrompt
              desk={desk}
            >{`${name}, ${setting === "sea" ? "what do I do" : "what does (s)he do"}?`}</StepPrompt>
            <EntryList
              desk={desk}
              seat={game.voyager}
              tap={(slot) => mine && (() => act({ type: "choose", slot }))}
            />
            {held.length > 0 && <p class={styles.held}>{held.join(" · ")}</p>}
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
