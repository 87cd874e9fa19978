import { useState } from "preact/hooks";
import { currentList, voyagerOf } from "../../../rules/midnight-and-sea/game.ts";
import { chanceWith } from "../../../rules/midnight-and-sea/outlook.ts";
import { liveSlots, openSlots } from "../../../rules/midnight-and-sea/sheet.ts";
import { otherSide, SETTINGS, SIDES } from "../../../rules/midnight-and-sea/tables.ts";
import { percent } from "../../../rules/words.ts";
import { FORMS } from "../../../state/midnight-and-sea/drafts.ts";
import { MoveButton } from "../../common/MoveButton.tsx";
import { Odds } from "../../common/Odds.tsx";
import { useActing } from "../../common/Refused.tsx";
import { Drawer } from "../../common/stage/Drawer.tsx";
import { Lines } from "./Lines.tsx";
import { NewEntry } from "./NewEntry.tsx";
import { Ask, StepBoard, StepDock } from "./parts.tsx";
import { Outcome } from "./Spoken.tsx";
import { useHands, type OnDesk } from "./table.ts";
import "./Failed.css";

interface RelatedProps extends OnDesk {
  onWritten(slot: number): void;
  onClose(): void;
}

function Related({ desk, onWritten, onClose }: RelatedProps) {
  const { game } = desk;
  const { sheet, setting } = voyagerOf(game);
  const side = otherSide(setting);
  const [slot, setSlot] = useState<number | null>(null);
  return (
    <Drawer title={`A related ${SETTINGS[side].entry}`} onClose={onClose}>
      {slot === null ? (
        <>
          <p class="step-note">{`What burned here may take root ${SETTINGS[side].at}. Tap a line for it.`}</p>
          <Lines
            desk={desk}
            seat={game.voyager}
            side={side}
            slots={openSlots(sheet[side])}
            tap={(line) => () => setSlot(line)}
          />
        </>
      ) : (
        <NewEntry
          desk={desk}
          form={FORMS.relate(game)}
          seat={game.voyager}
          side={side}
          slot={slot}
          pools={SIDES.filter((pool) => sheet[pool].pool)}
          move={(entry) => ({ type: "relate", slot, ...entry })}
          onDone={() => {
            onWritten(slot);
            onClose();
          }}
        />
      )}
    </Drawer>
  );
}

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
          <Related desk={desk} onWritten={setWritten} onClose={() => setRelating(false)} />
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
