import { useContext, useState } from "preact/hooks";
import { MenuItem } from "#islands/kit/MenuList.tsx";
import { IsEmbedded, StageExtras } from "#islands/stage/contexts.ts";
import { SidePanel } from "#islands/stage/SidePanel.tsx";
import { Stage } from "#islands/stage/Stage.tsx";
import { fieldsOf } from "#rules/six-hours/correctable-fields.ts";
import { giftIsOpen, headingOf, MIDNIGHT, partOf, stepOf } from "#rules/six-hours/game.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { CastAside, CastButton } from "./cast/CastButton.tsx";
import { CastRow } from "./cast/CastRow.tsx";
import { Clock } from "./Clock.tsx";
import { JournalBoard } from "./journal/JournalBoard.tsx";
import { Recap } from "./journal/Recap.tsx";
import { askAfterMove } from "./journal/spark-draft.ts";
import { Lesson } from "./Lesson.tsx";
import { GameAdvancedNotice, useShownGame } from "./GameAdvancedNotice.tsx";
import { PanelDrawer } from "./panels/PanelDrawer.tsx";
import { OpenPanel, usePanels } from "./panels/use-panels.ts";
import type { StoryDeskProps } from "./props.ts";
import { RollForm } from "./roll/RollForm.tsx";
import { HeroSheet } from "./sheet/HeroSheet.tsx";
import { Reserves } from "./sheet/Reserves.tsx";
import { Threads } from "./sheet/Threads.tsx";
import { useAnnouncement } from "./steps/Announcement.tsx";
import { BeforeGift } from "./steps/BeforeGift.tsx";
import { CurrentStep } from "./steps/CurrentStep.tsx";
import { SequelLink } from "./steps/EndedStep.tsx";
import { useScrollToTop } from "./steps/use-scroll-to-top.ts";
import { useMainButtonKey } from "./use-main-button-key.ts";
import { useOwnMoves } from "./use-own-moves.ts";
import styles from "./SoloStage.module.css";

/** The play screen of Six Hours. */
export function SoloStage(props: StoryDeskProps) {
  const { desk, ownMoves, lastOwnMove } = useOwnMoves(props.desk, askAfterMove);
  const { game } = desk;
  const embedded = useContext(IsEmbedded);
  const extras = useContext(StageExtras);
  const { board, drawer, open } = usePanels({ desk }, ownMoves);
  const shown = useShownGame({ desk }, ownMoves);
  // Another device's move must not replace the board. An example has only others' moves.
  const ownDesk = embedded ? desk : { ...desk, events: lastOwnMove.events };
  const announcement = useAnnouncement({ desk: ownDesk });
  useScrollToTop([stepOf(shown.game), shown.game.event, board?.panel.name, !!announcement]);
  useMainButtonKey(!embedded);
  const [openedSave] = useState(desk.save);
  const inScene = stepOf(game) === "scene";
  const returning = !embedded && openedSave.journal.length > 1 && openedSave.game === game;
  const shownDesk = { ...desk, game: shown.game };
  const showsStory = !announcement && !board && stepOf(shown.game) === "scene";

  function close() {
    open(null);
    shown.follow();
  }
  function chooseNote() {
    if (board ? !inScene : shown.behind) return <GameAdvancedNotice game={game} onFollow={close} />;
    if (returning && inScene && !board && game.hour < MIDNIGHT) return <Recap game={game} />;
    return <Lesson game={game} preparing={board?.panel.name === "roll"} />;
  }
  const note = chooseNote();
  function boardAndDock() {
    if (!board) return <CurrentStep desk={shownDesk}>{note}</CurrentStep>;
    const panelDesk = { ...desk, draftHour: board.game.hour };
    return board.panel.name === "roll" ? (
      <RollForm desk={panelDesk} against={board.panel.against} onBack={close}>
        {note}
      </RollForm>
    ) : (
      <BeforeGift desk={panelDesk}>{!inScene && note}</BeforeGift>
    );
  }
  const bar = (
    <>
      <CastButton desk={desk} />
      {extras.bar}
    </>
  );

  return (
    <OpenPanel.Provider value={open}>
      <StageExtras.Provider value={{ ...extras, bar }}>
        <Stage
          desk={desk}
          world="six-hours"
          around="panels"
          title={game.phase === "ended" ? "Dawn" : headingOf(partOf(game))}
          emblem={<Clock hour={game.hour} />}
          subtitle={!giftIsOpen(game) && <Reserves game={game} />}
          fieldsOf={fieldsOf}
          loadStory={() => import("./Story.tsx")}
          storyAction={game.phase === "ended" && <SequelLink desk={desk} />}
          menu={
            <MenuItem icon="spark" onClick={() => open({ name: "sheet" })}>
              Your sheet
            </MenuItem>
          }
        >
          <JournalBoard desk={shownDesk} covered={!showsStory}>
            {note}
          </JournalBoard>
          {announcement || boardAndDock()}
          <CastAside desk={desk} />
          <SidePanel side="left" label="Your sheet">
            <p class={styles.sideTitle} dir="auto">
              {namesOf(game).hero.Name}
            </p>
            <HeroSheet desk={desk} />
          </SidePanel>
          <SidePanel side="right" label="Cast and threads">
            <p class={styles.sideTitle}>At the ball</p>
            <CastRow desk={desk} />
            <Threads desk={desk} />
            <p class={styles.hint}>Ctrl or ⌘ with Enter presses the main button.</p>
          </SidePanel>
          {drawer && <PanelDrawer desk={desk} opened={drawer} />}
        </Stage>
      </StageExtras.Provider>
    </OpenPanel.Provider>
  );
}
