import { useContext, useState } from "preact/hooks";
import { MoveButton } from "#islands/stage/controls/MoveButton.tsx";
import { Odds } from "#islands/stage/controls/Odds.tsx";
import { useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { currentList, voyagerOf } from "#rules/midnight-and-sea/game.ts";
import { chanceWith } from "#rules/midnight-and-sea/progress.ts";
import { liveSlots } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { otherSide, SETTINGS } from "#rules/midnight-and-sea/tables.ts";
import { percent } from "#rules/words.ts";
import { EntryList } from "../board/EntryList.tsx";
import { OpenNewEntry } from "../board/NewEntryDrawers.tsx";
import { RollResult } from "../board/RollResult.tsx";
import { StepContext, useSeatAccess, type DeskProps } from "../board/step-context.ts";
import { Note } from "../board/step-parts.tsx";
import { StepBoard, StepPrompt } from "../board/StepBoard.tsx";
import { StepDock } from "../board/StepDock.tsx";
import { Telling } from "../board/Telling.tsx";
import styles from "./FailedStep.module.css";

export function FailedStep({ desk }: DeskProps) {
  const { game } = desk;
  const { name, sheet, setting } = voyagerOf(game);
  const { cue } = useContext(StepContext);
  const live = liveSlots(currentList(game));
  const { holds, listensTo } = useSeatAccess(game);
  const mine = holds(game.voyager);
  // The burned entry is listed too, where there is room.
  const offered = listensTo(game.voyager) ? [] : live;
  const { act, refusal } = useMoves(desk);
  const openNewEntry = useContext(OpenNewEntry);
  const [written, setWritten] = useState(-1);
  const related = sheet[otherSide(setting)].slots[written];
  const relate = () =>
    openNewEntry({
      type: "relate",
      seat: game.voyager,
      side: otherSide(setting),
      onWritten: setWritten,
    });
  return (
    <>
      <StepBoard desk={desk}>
        <div class={styles.root}>
          <RollResult desk={desk} />
        </div>
        {related && (
          <Note>{`“${related.name}” takes root ${SETTINGS[otherSide(setting)].at}.`}</Note>
        )}
        {cue ? (
          <>
            <Telling desk={desk} {...cue} />
            {mine && live.length > 0 && (
              <p class={`eyebrow ${styles.next}`}>Then tap an entry to try again</p>
            )}
          </>
        ) : (
          <StepPrompt desk={desk}>
            {live.length
              ? `${name}, tap an entry to try again`
              : `${name} has no entry left to try`}
          </StepPrompt>
        )}
        <EntryList
          desk={desk}
          seat={game.voyager}
          slots={offered.length < 4 ? [game.situation.slot, ...offered] : offered}
          tap={(slot) => mine && live.includes(slot) && (() => act({ type: "retry", slot }))}
          after={(slot) =>
            live.includes(slot) && <Odds>{percent(chanceWith(game, { slot }))}</Odds>
          }
        />
        {refusal}
      </StepBoard>
      <StepDock desk={desk}>
        {mine && game.situation.mayRelate && (
          <button type="button" onClick={relate}>
            {`Related ${SETTINGS[otherSide(setting)].entry}`}
          </button>
        )}
        {mine && (
          <MoveButton desk={desk} move={{ type: "give-up" }}>
            Give up
          </MoveButton>
        )}
      </StepDock>
    </>
  );
}
