import { useState } from "preact/hooks";
import { currentList, voyagerOf } from "../../../rules/midnight-and-sea/game.ts";
import { chanceWith } from "../../../rules/midnight-and-sea/outlook.ts";
import { liveSlots } from "../../../rules/midnight-and-sea/sheet.ts";
import { otherSide, SETTINGS } from "../../../rules/midnight-and-sea/tables.ts";
import { percent } from "../../../rules/words.ts";
import { MoveButton } from "../../common/MoveButton.tsx";
import { Odds } from "../../common/Odds.tsx";
import { OnDemand } from "../../common/OnDemand.tsx";
import { useActing } from "../../common/Refused.tsx";
import { Lines } from "./Lines.tsx";
import { Ask, StepBoard } from "./StepBoard.tsx";
import { StepDock } from "./StepDock.tsx";
import { Outcome } from "./Spoken.tsx";
import { useHands, type OnDesk } from "./table.ts";
import "./Failed.css";

const loadNewEntry = () => import("./NewEntry.tsx");

export function Failed({ desk }: OnDesk) {
  const { game } = desk;
  const { name, sheet, setting } = voyagerOf(game);
  const live = liveSlots(currentList(game));
  const mine = useHands(game).holds(game.voyager);
  const { act, refusal } = useActing(desk);
  const [relating, setRelating] = useState(false);
  const [written, setWritten] = useState(-1);
  const related = sheet[otherSide(setting)].slots[written];
  return (
    <>
      <StepBoard desk={desk} showing={game.voyager}>
        <div class="failed">
          <Outcome desk={desk} />
        </div>
        {related && (
          <p
            class="step-note"
            dir="auto"
          >{`“${related.name}” takes root ${SETTINGS[otherSide(setting)].at}.`}</p>
        )}
        <Ask desk={desk}>
          {live.length ? `${name}, tap a line to try again` : `${name} has no line left to try`}
        </Ask>
        <Lines
          desk={desk}
          seat={game.voyager}
          slots={[game.situation.slot, ...live]}
          tap={(slot) => mine && live.includes(slot) && (() => act({ type: "retry", slot }))}
          after={(slot) =>
            live.includes(slot) && <Odds>{percent(chanceWith(game, { slot }))}</Odds>
          }
        />
        {refusal}
        {relating && (
          <OnDemand load={loadNewEntry}>
            {({ RelatedEntry }) => (
              <RelatedEntry desk={desk} onWritten={setWritten} onClose={() => setRelating(false)} />
            )}
          </OnDemand>
        )}
      </StepBoard>
      <StepDock desk={desk}>
        {mine && game.situation.mayRelate && (
          <button type="button" onClick={() => setRelating(true)}>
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
