import { useContext, useState } from "preact/hooks";
import { MenuItem } from "#islands/kit/MenuList.tsx";
import { IsEmbedded } from "#islands/stage/embedded.ts";
import { SidePanel } from "#islands/stage/SidePanel.tsx";
import { Stage } from "#islands/stage/Stage.tsx";
import { fieldsOf } from "#rules/six-hours/correctable-fields.ts";
import { giftIsOpen, headingOf, partOf, stepOf } from "#rules/six-hours/game.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { CastRow } from "./cast/CastRow.tsx";
import { Clock } from "./Clock.tsx";
import { Recap } from "./journal/Recap.tsx";
import { useEventSpark } from "./journal/spark-draft.ts";
import { Lesson } from "./Lesson.tsx";
import { PanelDrawer } from "./panels/PanelDrawer.tsx";
import { useOpposedAct } from "./panels/RivalActs.tsx";
import { OpenPanel, usePanels } from "./panels/use-panels.ts";
import type { StoryDeskProps } from "./props.ts";
import { RollForm } from "./roll/RollForm.tsx";
import { HeroSheet } from "./sheet/HeroSheet.tsx";
import { Reserves } from "./sheet/Reserves.tsx";
import { Threads } from "./sheet/Threads.tsx";
import { useAnnouncement } from "./steps/Announcement.tsx";
import { BeforeGift } from "./steps/BeforeGift.tsx";
import { CurrentStep } from "./steps/CurrentStep.tsx";
import { useScrollToTop } from "./steps/use-scroll-to-top.ts";
import { coverOf } from "./story-cover.tsx";
import { useMainButtonKey } from "./use-main-button-key.ts";
import styles from "./SoloStage.module.css";

/** The play screen of Six Hours. */
export function SoloStage({ desk }: StoryDeskProps) {
  const { game } = desk;
  const { board: boardPanel, drawer, open } = usePanels({ desk });
  const announcement = useAnnouncement({ desk });
  useEventSpark({ desk });
  useOpposedAct({ desk });
  useScrollToTop([stepOf(game), game.event, boardPanel, !!announcement]);
  const embedded = useContext(IsEmbedded);
  useMainButtonKey(!embedded);
  const [openedSave] = useState(desk.save);
  const returning = !embedded && openedSave.journal.length > 1 && openedSave.game === game;

  const lesson = <Lesson game={game} preparing={boardPanel === "roll"} />;
  function board() {
    if (boardPanel === "before-gift") return <BeforeGift desk={desk} />;
    if (boardPanel === "roll")
      return (
        <RollForm desk={desk} onBack={() => open(null)}>
          {lesson}
        </RollForm>
      );
    return <CurrentStep desk={desk}>{returning ? <Recap desk={desk} /> : lesson}</CurrentStep>;
  }

  return (
    <OpenPanel.Provider value={open}>
      <Stage
        desk={desk}
        world="six-hours"
        title={game.phase === "ended" ? "Dawn" : headingOf(partOf(game))}
        emblem={<Clock hour={game.hour} />}
        subtitle={!giftIsOpen(game) && <Reserves game={game} />}
        fieldsOf={fieldsOf}
        keepsakeOf={coverOf}
        menu={
          <MenuItem icon="spark" onClick={() => open({ name: "sheet" })}>
            Your sheet
          </MenuItem>
        }
      >
        {announcement || board()}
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
        {drawer && <PanelDrawer desk={desk} panel={drawer} />}
      </Stage>
    </OpenPanel.Provider>
  );
}
