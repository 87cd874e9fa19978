import { useContext, useState } from "preact/hooks";
import { sceneToResume, voyagerMust } from "../../../rules/midnight-and-sea/between.ts";
import { currentList, navigatorSeat, voyagerOf } from "../../../rules/midnight-and-sea/game.ts";
import { liveSlots } from "../../../rules/midnight-and-sea/sheet.ts";
import { CROSSING_COST, otherSide, SETTINGS } from "../../../rules/midnight-and-sea/tables.ts";
import { nDice } from "../../../rules/words.ts";
import { Icon } from "../../common/kit/Icon.tsx";
import { MoveButton } from "../../common/MoveButton.tsx";
import { RuleLink, useActing } from "../../common/Refused.tsx";
import { Framing, FramingButtons } from "./Framing.tsx";
import { LinePicker } from "./LinePicker.tsx";
import { Ask, Situation, StepBoard } from "./StepBoard.tsx";
import { StepDock } from "./StepDock.tsx";
import { SeatSheet } from "./SeatSheet.tsx";
import { AtTable, useHands, type OnDesk } from "./table.ts";
import { ICON } from "../sheet/signs.ts";

function Crossing({ desk, onClose }: OnDesk & { onClose(): void }) {
  const { game } = desk;
  const { sheet, setting } = voyagerOf(game);
  const { act, refusal } = useActing(desk);
  return (
    <LinePicker
      desk={desk}
      title={`${sheet.name} crosses to ${SETTINGS[otherSide(setting)].name}`}
      seat={game.voyager}
      side={setting}
      slots={liveSlots(currentList(game))}
      onPick={(slot) => act({ type: "cross", slot }).ok && onClose()}
      onClose={onClose}
    >
      <p class="step-note">
        <span>{`It costs ${nDice(CROSSING_COST)}. Tap the line that pays.`}</span>{" "}
        <RuleLink book={desk.book} rule="crossing#by-choice" />
      </p>
      {refusal}
    </LinePicker>
  );
}

/** A Voyager with no live entry must buy one, or cross, before anything can be framed. */
function Duty({ desk }: OnDesk) {
  const { game } = desk;
  const mine = useHands(game).holds(game.voyager);
  const buying = voyagerMust(game) === "buy";
  return (
    <>
      <StepBoard desk={desk} showing={mine && buying ? game.voyager : undefined}>
        <Ask desk={desk} />
        {mine && buying && <SeatSheet desk={desk} seat={game.voyager} />}
      </StepBoard>
      <StepDock desk={desk}>
        {mine && buying && <p class="step-waiting">Tap a line to write on it</p>}
        {mine && !buying && (
          <MoveButton desk={desk} class="primary" move={{ type: "cross", slot: null }}>
            Cross over, for nothing
          </MoveButton>
        )}
      </StepDock>
    </>
  );
}

export function Frame({ desk }: OnDesk) {
  const { game } = desk;
  const { sheet, setting } = voyagerOf(game);
  const { seats, stage } = useContext(AtTable);
  const { holds } = useHands(game);
  const [crossing, setCrossing] = useState(false);
  if (voyagerMust(game)) return <Duty desk={desk} />;

  const spender = holds(game.voyager) ? game.voyager : seats?.[0];
  const navigating = holds(navigatorSeat(game));
  const suspended = sceneToResume(game);
  const [seeks, shuns] = setting === "sea" ? ["wants", "does not want"] : ["needs", "is avoiding"];
  return (
    <>
      <StepBoard desk={desk}>
        <Ask desk={desk} />
        {suspended ? (
          <Situation scene={suspended} />
        ) : (
          <p class="step-note" dir="auto">
            <span>{`${sheet.name} ${seeks}`}</span> <b>{sheet[setting].seeks}</b>{" "}
            <span>{`and ${shuns}`}</span> <b>{sheet[setting].shuns}</b>
          </p>
        )}
        {navigating && !suspended && <Framing key={setting} desk={desk} />}
        {crossing && <Crossing desk={desk} onClose={() => setCrossing(false)} />}
      </StepBoard>
      <StepDock desk={desk}>
        {holds(game.voyager) && !suspended && (
          <button type="button" class="frame-aside" onClick={() => setCrossing(true)}>
            <Icon name={ICON[otherSide(setting)]} /> Cross over
          </button>
        )}
        {/* A device with one seat has its sheet on the board already. */}
        {stage && spender !== undefined && seats?.length !== 1 && (
          <button type="button" class="frame-aside" onClick={() => stage.showSheet(spender)}>
            <Icon name="plus" /> Spend dice
          </button>
        )}
        {navigating && !suspended && <FramingButtons desk={desk} />}
        {navigating && suspended && (
          <MoveButton desk={desk} class="primary" move={{ type: "resume" }}>
            Resume it, mid-scene
          </MoveButton>
        )}
      </StepDock>
    </>
  );
}
