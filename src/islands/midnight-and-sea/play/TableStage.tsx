import { render, type ComponentChildren } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { PinnedButton } from "#islands/kit/drawer/Drawer.tsx";
import type { Binding } from "#islands/kit/fields/binding.ts";
import { MenuItem } from "#islands/kit/MenuList.tsx";
import { IsEmbedded } from "#islands/stage/contexts.ts";
import { Stage } from "#islands/stage/Stage.tsx";
import { fieldsOf } from "#rules/midnight-and-sea/correctable-fields.ts";
import { playerAt, type Game } from "#rules/midnight-and-sea/game.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { endProximity, fullKitty, isOver } from "#rules/midnight-and-sea/progress.ts";
import { deciderOf } from "#rules/midnight-and-sea/seats.ts";
import { SETTINGS } from "#rules/midnight-and-sea/tables.ts";
import { withChanges } from "#saves/journal/changes.ts";
import type { StoryDesk } from "#state/desk/story-desk.ts";
import { gameOnStage } from "#state/midnight-and-sea/cues.ts";
import { adoptOlderDrafts } from "#state/midnight-and-sea/form-names.ts";
import { PRONOUNS_TO_SAY } from "../character/sheet/labels.ts";
import { StepContext } from "./board/step-context.ts";
import { EndEarlyDrawer, OptionsDrawer, SheetDrawer } from "./drawers.tsx";
import { NightDrawer, progressOf } from "./night/NightDrawer.tsx";
import { AdjournedStep, RecapDrawer, RecapOffer } from "./night/Recap.tsx";
import { PauseButton, PauseScreen } from "./pause/PauseScreen.tsx";
import { Scenery } from "./Scenery.tsx";
import { SeatRing, SeatsDrawer } from "./SeatRing.tsx";
import { CurrentStep } from "./steps/CurrentStep.tsx";
import { useWakeLock } from "./use-wake-lock.ts";
import { WriteDrawer } from "./WriteDrawer.tsx";
import styles from "./TableStage.module.css";

interface Props {
  desk: StoryDesk<Game, Move>;
  /** The seats that this device acts for: all by default, and none for a watcher or a big screen. */
  seats?: readonly number[];
  /** The seat whose device this is, and whose sheet is always shown. */
  own?: number;
  /** The seats whose own devices are connected. Without it, no seat is marked either way. */
  connected?: readonly number[];
  /** Whether a shared table is paused. Without it, a pause is this screen's own, and outlasts a reload. */
  paused?: Binding<boolean>;
  /** More `MenuItem`s. */
  menu?: ComponentChildren;
}

/** The draft that is there while a lone screen is paused. */
const PAUSED = "pause.on";

/** A drawer that is open, or the seat whose sheet is. */
type Opened = "write" | "options" | "end" | "night" | "recap" | "seats" | number;

/** Undo stops at a strike, so that taking back a move never brings a struck item back. */
function withoutUndoOfStrike(desk: Props["desk"]): Props["desk"] {
  const { game, save } = desk;
  const before = withChanges(game, save.undo.at(-1)?.changes ?? []);
  const restores = game.struck?.some((item) => !before.struck?.includes(item));
  return restores ? { ...desk, save: { ...save, undo: [] } } : desk;
}

/** Search and the rule dialog are not islands, so the button is rendered into a slot in each. */
function useButtonInPageDialogs(button: ComponentChildren): void {
  const fill = (content: ComponentChildren) =>
    document.querySelectorAll("[data-part~=pinned-slot]").forEach((slot) => render(content, slot));
  useEffect(() => fill(button));
  useEffect(() => () => fill(null), []);
}

export function TableStage(props: Props) {
  const paused = props.paused ?? {
    value: PAUSED in props.desk.drafts,
    onChange: (on: boolean) => props.desk.draft(PAUSED, on ? "true" : null),
  };
  const button = !useContext(IsEmbedded) && <PauseButton onClick={() => paused.onChange(true)} />;
  useButtonInPageDialogs(button);
  return (
    <PinnedButton.Provider value={button}>
      <Table {...props} desk={withoutUndoOfStrike(props.desk)} />
      {paused.value && <PauseScreen desk={props.desk} onResume={() => paused.onChange(false)} />}
    </PinnedButton.Provider>
  );
}

function Table({ desk, seats, own, connected, menu }: Props) {
  const game = gameOnStage(desk.game);
  const meeting = game.interludes?.[0]?.type === "meet" && game.interludes[0];
  const embedded = useContext(IsEmbedded);
  const [shown, open] = useState<Opened | null>(null);
  useWakeLock(!embedded && game.phase !== "ended");
  useEffect(() => adoptOlderDrafts(desk), [desk.drafts]);

  const close = () => open(null);
  const over = isOver(game);
  const playing = seats?.length !== 0;
  const { sheet, setting } = playerAt(game, over ? deciderOf(game) : game.voyager);
  const proximity = endProximity(game);
  const left = over ? 0 : (game.kitty + game.situation.stake) / fullKitty(game);
  const seating = { game, own, connected, onPick: open };

  return (
    <Stage
      desk={desk}
      world={setting}
      around="seats"
      title={over ? "Epilogues" : `${sheet.name}, ${SETTINGS[setting].at}`}
      subtitle={progressOf(game)}
      centre={!over && <p class={styles.pronouns}>{`Say ${PRONOUNS_TO_SAY[setting]}`}</p>}
      {...(meeting && {
        title: "Meet the dreamers",
        subtitle: `${meeting.seat + 1} of ${game.players.length}`,
        centre: null,
      })}
      backdrop={<Scenery side={setting} left={left} proximity={over ? "now" : proximity} />}
      fieldsOf={fieldsOf}
      loadStory={() => import("./Story.tsx")}
      menu={
        <>
          {playing && (
            <MenuItem icon="pencil" onClick={() => open("write")}>
              Write it down
            </MenuItem>
          )}
          {playing && !over && (
            <>
              <MenuItem icon="spark" onClick={() => open("options")}>
                Optional rules and struck items
              </MenuItem>
              <MenuItem icon="wave" onClick={() => open("night")}>
                A last round, or stop for tonight
              </MenuItem>
              <MenuItem icon="moon" onClick={() => open("end")}>
                End the game early
              </MenuItem>
            </>
          )}
          {!over && (
            <MenuItem icon="again" onClick={() => open("recap")}>
              The night so far
            </MenuItem>
          )}
          {menu}
        </>
      }
    >
      <StepContext.Provider
        value={{
          seats,
          own,
          stage: { showSheet: open, write: () => open("write") },
        }}
      >
        <SeatRing {...seating} onOpen={() => open("seats")} />
        {game.adjourned ? <AdjournedStep desk={desk} /> : <CurrentStep desk={desk} />}
        {typeof shown === "number" && <SheetDrawer desk={desk} first={shown} onClose={close} />}
        {shown === "seats" && <SeatsDrawer {...seating} onClose={close} />}
        {shown === "write" && <WriteDrawer desk={desk} onClose={close} />}
        {shown === "options" && <OptionsDrawer desk={desk} onClose={close} />}
        {shown === "night" && <NightDrawer desk={desk} onClose={close} />}
        {shown === "recap" && <RecapDrawer desk={desk} onClose={close} />}
        {!embedded && !over && <RecapOffer save={desk.save} onOpen={() => open("recap")} />}
        {shown === "end" && <EndEarlyDrawer desk={desk} onClose={close} />}
      </StepContext.Provider>
    </Stage>
  );
}
