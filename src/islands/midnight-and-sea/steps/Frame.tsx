import { useContext, useState } from "preact/hooks";
import { sceneToResume, voyagerMust } from "../../../rules/midnight-and-sea/between.ts";
import {
  currentList,
  navigatorSeat,
  playerAt,
  voyagerOf,
} from "../../../rules/midnight-and-sea/game.ts";
import { liveSlots } from "../../../rules/midnight-and-sea/sheet.ts";
import { CROSSING_COST, otherSide, SETTINGS } from "../../../rules/midnight-and-sea/tables.ts";
import { nDice } from "../../../rules/words.ts";
import { Icon } from "../../common/kit/Icon.tsx";
import { Token, Tokens } from "../../common/kit/Token.tsx";
import { MoveButton } from "../../common/MoveButton.tsx";
import { RuleLink, useActing } from "../../common/Refused.tsx";
import { Drawer } from "../../common/stage/Drawer.tsx";
import { Framing, FramingButtons } from "./Framing.tsx";
import { Lines } from "./Lines.tsx";
import { Ask, Situation, StepBoard, StepDock } from "./parts.tsx";
import { SeatSheet } from "./SeatSheet.tsx";
import { AtTable, ICON, useHands, type OnDesk } from "./table.ts";

function Crossing({ desk, onClose }: OnDesk & { onClose(): void }) {
  const { game } = desk;
  const { sheet, setting } = voyagerOf(game);
  const { act, refusal } = useActing(desk);
  return (
    <Drawer
      title={`${sheet.name} crosses to ${SETTINGS[otherSide(setting)].name}`}
      onClose={onClose}
    >
      <p class="step-note">
        <span>{`It costs ${nDice(CROSSING_COST)}. Tap the line that pays.`}</span>{" "}
        <RuleLink book={desk.book} rule="crossing#by-choice" />
      </p>
      <Lines
        desk={desk}
        seat={game.voyager}
        slots={liveSlots(currentList(game))}
        tap={(slot) => () => act({ type: "cross", slot }).ok && onClose()}
      />
      {refusal}
    </Drawer>
  );
}

/** Whose pool dice: asked only of a device that acts for several seats. */
function Spending({ desk, onClose }: OnDesk & { onClose(): void }) {
  const { game } = desk;
  const seats = [...game.players.keys()].filter(useHands(game).holds);
  const [seat, setSeat] = useState(seats.includes(game.voyager) ? game.voyager : (seats[0] ?? 0));
  return (
    <Drawer title="Spend pool dice" onClose={onClose}>
      <Tokens legend="Whose sheet" quiet>
        {seats.map((one) => (
          <Token pressed={one === seat} onClick={() => setSeat(one)}>
            {playerAt(game, one).name}
          </Token>
        ))}
      </Tokens>
      <SeatSheet key={seat} desk={desk} seat={seat} />
    </Drawer>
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
  const { seats } = useContext(AtTable);
  const { holds } = useHands(game);
  const [panel, setPanel] = useState<"cross" | "spend" | null>(null);
  if (voyagerMust(game)) return <Duty desk={desk} />;

  const close = () => setPanel(null);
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
        {panel === "cross" && <Crossing desk={desk} onClose={close} />}
        {panel === "spend" && <Spending desk={desk} onClose={close} />}
      </StepBoard>
      <StepDock desk={desk}>
        {holds(game.voyager) && !suspended && (
          <button type="button" class="frame-aside" onClick={() => setPanel("cross")}>
            <Icon name={ICON[otherSide(setting)]} /> Cross over
          </button>
        )}
        {(seats?.length ?? Infinity) > 1 && (
          <button type="button" class="frame-aside" onClick={() => setPanel("spend")}>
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
