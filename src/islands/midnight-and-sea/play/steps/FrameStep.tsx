import { useContext, useState } from "preact/hooks";
import { Icon } from "#islands/kit/Icon.tsx";
import { MenuItem, MenuList } from "#islands/kit/MenuList.tsx";
import { MoveButton } from "#islands/stage/controls/MoveButton.tsx";
import { RuleLink, useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import {
  currentList,
  navigatorOf,
  navigatorSeat,
  voyagerOf,
  type Game,
} from "#rules/midnight-and-sea/game.ts";
import { situationToResume, voyagerMust } from "#rules/midnight-and-sea/moves/before-situation.ts";
import { maySpend, type Move } from "#rules/midnight-and-sea/play.ts";
import { liveSlots } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { CROSSING_COST, otherSide, SETTINGS } from "#rules/midnight-and-sea/tables.ts";
import { capitalize, nDice } from "#rules/words.ts";
import type { StoryDesk } from "#state/desk/story-desk.ts";
import { SIDE_ICONS } from "../../character/sheet/labels.ts";
import { EntryList } from "../board/EntryList.tsx";
import { OpenNewEntry } from "../board/NewEntryDrawers.tsx";
import { SlotPicker } from "../board/SlotPicker.tsx";
import { StepContext, useSeatAccess, type DeskProps } from "../board/step-context.ts";
import { AimText, DockHint, Note, StepDrawer } from "../board/step-parts.tsx";
import { SituationSummary, StepBoard, StepPrompt } from "../board/StepBoard.tsx";
import { StepDock } from "../board/StepDock.tsx";
import { Speaker } from "../board/Telling.tsx";
import { situationDraft } from "./situation-draft.ts";
import { SituationForm } from "./SituationForm.tsx";
import styles from "./FrameStep.module.css";

function CrossOverDrawer({ desk, onClose }: DeskProps & { onClose(): void }) {
  const { game } = desk;
  const { sheet, setting } = voyagerOf(game);
  const { act, refusal } = useMoves(desk);
  return (
    <SlotPicker
      desk={desk}
      title={`${sheet.name} crosses to ${SETTINGS[otherSide(setting)].name}`}
      seat={game.voyager}
      side={setting}
      slots={liveSlots(currentList(game))}
      onPick={(slot) => act({ type: "cross", slot }).ok && onClose()}
      onClose={onClose}
    >
      <Note>
        <span>{`It costs ${nDice(CROSSING_COST)}. Tap the entry that pays.`}</span>{" "}
        <RuleLink gameId={desk.gameId} rule="crossing#by-choice" />
      </Note>
      {refusal}
    </SlotPicker>
  );
}

/** A Voyager with no live entry must buy one, or cross, before anything can be framed. */
function NoEntryStep({ desk }: DeskProps) {
  const { game } = desk;
  const mine = useSeatAccess(game).holds(game.voyager);
  const buying = voyagerMust(game) === "buy";
  const openNewEntry = useContext(OpenNewEntry);
  const [seat, side] = [game.voyager, voyagerOf(game).setting];
  return (
    <>
      <StepBoard desk={desk}>
        <StepPrompt desk={desk} />
        {mine && buying && (
          <>
            <Note>{`The ${SETTINGS[side].label} pool has ${nDice(currentList(game).pool)}.`}</Note>
            <EntryList
              {...{ desk, seat }}
              tap={(slot) => () => openNewEntry({ type: "buy", seat, side, slot })}
            />
          </>
        )}
      </StepBoard>
      <StepDock desk={desk}>
        {mine && buying && <DockHint>Tap a line to write on it</DockHint>}
        {mine && !buying && (
          <MoveButton desk={desk} class="primary" move={{ type: "cross", slot: null }}>
            Cross over, at no cost
          </MoveButton>
        )}
      </StepDock>
    </>
  );
}

export function FrameStep({ desk }: { desk: StoryDesk<Game, Move> }) {
  const { game } = desk;
  const { sheet, setting } = voyagerOf(game);
  const { seats, own, stage } = useContext(StepContext);
  const { holds, listensTo } = useSeatAccess(game);
  const [drawer, setDrawer] = useState<"cross" | "more" | null>(null);
  if (voyagerMust(game)) return <NoEntryStep desk={desk} />;

  const spender = holds(game.voyager) ? game.voyager : seats?.[0];
  const navigating = holds(navigatorSeat(game));
  const suspended = situationToResume(game);
  const mayCross = holds(game.voyager) && !suspended;
  // A device with one seat has its sheet on the board already, unless it is setting the scene.
  const spend =
    stage &&
    spender !== undefined &&
    (navigating || seats?.length !== 1) &&
    (() => stage.showSheet(spender));
  const crowded = stage && navigating && (mayCross || spend);
  const mayReplace =
    sheet[setting].burned.length > 0 &&
    liveSlots(sheet[setting]).length < 3 &&
    maySpend(game, game.voyager, setting);
  const close = () => setDrawer(null);
  const draft = situationDraft(desk);
  const { aim, ...question } = draft.question;
  const task = suspended ? "take us back to the scene" : `set the scene for ${sheet.name}`;
  return (
    <>
      <StepBoard desk={desk} class={styles.root} spacious={!!suspended}>
        {own === undefined ? (
          <StepPrompt desk={desk}>{`${navigatorOf(game).name}, ${task}`}</StepPrompt>
        ) : (
          <div>
            <Speaker desk={desk} speaker={navigatorSeat(game)} />
            {navigating && <Note>{capitalize(task)}</Note>}
          </div>
        )}
        {suspended ? (
          <SituationSummary {...suspended} />
        ) : listensTo(navigatorSeat(game)) ? (
          <SituationSummary items={draft.items} text="">
            <AimText sheet={sheet} side={setting} aim={aim} />
          </SituationSummary>
        ) : (
          <SituationForm desk={desk} draft={draft} readOnly={!navigating} />
        )}
        {drawer === "cross" && <CrossOverDrawer desk={desk} onClose={close} />}
        {drawer === "more" && (
          <StepDrawer title="Before the situation" onClose={close}>
            <MenuList>
              {mayCross && (
                <MenuItem icon={SIDE_ICONS[otherSide(setting)]} onClick={() => setDrawer("cross")}>
                  Cross over
                </MenuItem>
              )}
              {spend && (
                <MenuList onClick={close}>
                  <MenuItem icon="plus" onClick={spend}>
                    Spend dice
                  </MenuItem>
                </MenuList>
              )}
            </MenuList>
          </StepDrawer>
        )}
      </StepBoard>
      <StepDock desk={desk}>
        {mayCross && (
          <button type="button" class={styles.voyagerButton} onClick={() => setDrawer("cross")}>
            <Icon name={SIDE_ICONS[otherSide(setting)]} /> Cross over
          </button>
        )}
        {spend && (
          <button type="button" class={styles.voyagerButton} onClick={spend}>
            <Icon name="plus" /> Spend dice
          </button>
        )}
        {crowded && (
          <button
            type="button"
            class={styles.more}
            data-due={mayReplace || undefined}
            onClick={() => setDrawer("more")}
          >
            More
          </button>
        )}
        {navigating && !suspended && (
          <MoveButton
            desk={desk}
            class="primary"
            form={draft.form.name}
            prose={draft.text.value}
            question={question}
            move={{ type: "frame", items: draft.items, text: draft.text.value, aim, question }}
          >
            The scene is set
          </MoveButton>
        )}
        {navigating && suspended && (
          <MoveButton desk={desk} class="primary" move={{ type: "resume" }}>
            Resume it, mid-scene
          </MoveButton>
        )}
      </StepDock>
    </>
  );
}
