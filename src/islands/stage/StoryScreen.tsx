import { useEffect, useMemo, useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { usePreference } from "#islands/kit/hooks.ts";
import { Icon, IconButton } from "#islands/kit/Icon.tsx";
import { OtherWays, useSending } from "#islands/story/export/Send.tsx";
import { LeftOut } from "#islands/story/LeftOut.tsx";
import { StoryDocument } from "#islands/story/StoryDocument.tsx";
import { useEditor, type Opened } from "#islands/story/use-editor.ts";
import { Typed, useStory, type IllustratedSource } from "#islands/story/use-story.ts";
import type { Save } from "#saves/save.ts";
import { approved, buildStory } from "#saves/story/story.ts";
import { url } from "#site.ts";
import { $hideMechanics } from "#state/preferences.ts";
import { Board, Dock, DockRow } from "./Board.tsx";
import type { StoryProps } from "./LazyStory.tsx";
import { StageBar } from "./StageFrame.tsx";
import styles from "./StoryScreen.module.css";

interface Props<Game, Move> extends StoryProps<Game, Move> {
  storyOf(save: Save<Game>): IllustratedSource;
}

/** Where the player reads, edits and sends the story. */
export function StoryScreen<Game, Move>({ desk, storyOf, action, onClose }: Props<Game, Move>) {
  const { save } = desk;
  const [opened, setOpened] = useState<Opened>();
  const { story, typed } = useStory(save, storyOf, opened);
  const { editor, canUndo, canRedo } = useEditor(desk, story, [opened, setOpened]);
  const hasDice = !usePreference($hideMechanics);
  const playUrl = new URL(url(`${save.kind}/play/`), location.href).href;
  const text = useMemo(
    () => (
      <StoryDocument
        story={approved(story, opened?.key)}
        playUrl={playUrl}
        hasDice={hasDice}
        editor={editor}
        opened={opened}
      />
    ),
    [story, opened, hasDice],
  );

  /** What the drawer of other ways says, while it is open. */
  const [status, setStatus] = useState<string>();
  const sending = useSending(
    () => buildStory(save, storyOf(save)),
    { hasDice, playUrl },
    setStatus,
  );
  const [printings, setPrintings] = useState(0);
  useEffect(() => {
    if (printings) print();
  }, [printings]);
  function closeAndPrint() {
    setStatus(undefined);
    setPrintings(printings + 1);
  }

  return (
    <>
      <StageBar
        title="The story"
        subtitle={!canUndo && !canRedo && "Tap any line to change it"}
        emblem={<IconButton icon="back" label="Back to the game" onClick={onClose} />}
      >
        {canRedo && <IconButton icon="redo" label="Redo the edit" repeat onClick={editor.redo} />}
        {(canUndo || canRedo) && (
          <IconButton
            icon="undo"
            label="Undo the edit"
            repeat
            idle={!canUndo}
            onClick={editor.undo}
          />
        )}
        <button
          type="button"
          class={styles.dice}
          aria-label="Dice in the margin"
          aria-pressed={hasDice}
          onClick={() => $hideMechanics.set(hasDice)}
        >
          Dice
          <Icon name={hasDice ? "tick" : "close"} />
        </button>
      </StageBar>
      <Board label="The story" class={styles.board} wide>
        <Typed.Provider value={typed}>{text}</Typed.Provider>
        {save.manuscript && <LeftOut story={story} manuscript={save.manuscript} editor={editor} />}
      </Board>
      <Dock>
        <DockRow>
          {action ? (
            <IconButton icon="more" label="Print, copy or save" onClick={() => setStatus("")} />
          ) : (
            <button type="button" onClick={() => setStatus("")}>
              Print, copy or save
            </button>
          )}
          {action}
          <button type="button" class="primary" onClick={sending.send}>
            Send it
          </button>
        </DockRow>
      </Dock>
      {status !== undefined && (
        <Drawer title="Keep the story" onClose={() => setStatus(undefined)}>
          <OtherWays sending={sending} status={status} save={save} onPrint={closeAndPrint} />
        </Drawer>
      )}
    </>
  );
}
