import type { ComponentChild } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { GAMES } from "#games.ts";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { usePreference } from "#islands/kit/hooks.ts";
import { Token } from "#islands/kit/Token.tsx";
import { buildStory, type StoryCover } from "#saves/story/story.ts";
import type { StoryDesk } from "#state/desk/story-desk.ts";
import { $hideMechanics } from "#state/preferences.ts";
import { ExportOptions } from "./export/ExportOptions.tsx";
import type { ProseEditor } from "./StoryChunk.tsx";
import { StoryDocument } from "./StoryDocument.tsx";
import styles from "./StoryView.module.css";

export type IllustratedCover = StoryCover<ComponentChild>;

interface Props<Game, Move> {
  desk: StoryDesk<Game, Move>;
  cover?: IllustratedCover;
}

/** The story view, where the player reads, edits and exports the story. */
export function StoryView<Game, Move>({ desk, cover = { cast: [] } }: Props<Game, Move>) {
  const { save } = desk;
  const mechanics = !usePreference($hideMechanics);
  const [showControls, setShowControls] = useState(false);
  const [open, setOpen] = useState<number>();
  const [exporting, setExporting] = useState<"choosing" | "printing" | null>(null);
  useEffect(() => {
    if (exporting === "printing") print();
  }, [exporting]);

  // Memoized chunks hold on to `editor`, so it reaches the current desk through a ref.
  const latest = useRef(desk);
  latest.current = desk;
  const editor = useMemo<ProseEditor>(
    () => ({
      open: setOpen,
      add: (after) => setOpen(latest.current.addProse(after)),
      write: (entry, prose) => latest.current.editProse(entry, prose),
    }),
    [],
  );
  const storyWith = (writingIn?: number) =>
    buildStory(
      save,
      { name: GAMES[save.kind].name, headingOf: desk.headingOf },
      cover,
      mechanics,
      writingIn,
    );
  function toggleEditing() {
    setShowControls(!showControls);
    setOpen(undefined);
  }

  return (
    <div class={styles.view}>
      <div class={styles.tools}>
        <Token pressed={mechanics} onClick={() => $hideMechanics.set(mechanics)}>
          Mechanics
        </Token>
        <Token pressed={showControls} onClick={toggleEditing}>
          Edit
        </Token>
        <button type="button" class="primary" onClick={() => setExporting("choosing")}>
          Keep it
        </button>
      </div>
      <StoryDocument
        story={storyWith(open)}
        renderAll={exporting === "printing"}
        editing={{ editor, showControls, open }}
      />
      {exporting === "choosing" && (
        <Drawer title="Keep the story" onClose={() => setExporting(null)}>
          <ExportOptions story={storyWith()} save={save} onPrint={() => setExporting("printing")} />
        </Drawer>
      )}
    </div>
  );
}
