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

function Related({ desk, onClose }: OnDesk & { onClose(): void }) {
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
          onDone={onClose}
        />
      )}
    </Drawer>
  );
}

export function Failed({ desk }: OnDesk) {
  const { game } = desk;
  const { name, setting } = voyagerOf(game);
  const live = liveSlots(currentList(game));
  const mine = useHands(game).holds(game.voyager);
  const { act, refusal } = useActing(desk);
  const [relating, setRelating] = useState(false);
  return (
    <>
      <StepBoard desk={desk} showing={game.voyager}>
        <div class="failed">
          <Outcome desk={desk} />
        </div>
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
        {relating && <Related desk={desk} onClose={() => setRelating(false)} />}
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
