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
  keepsake?: IllustratedCover;
}

/** The game as a story to read, to edit in place and to keep. */
export function StoryView<Game, Move>({ desk, keepsake = { cast: [] } }: Props<Game, Move>) {
  const { save } = desk;
  const mechanics = !usePreference($hideMechanics);
  const [shown, show] = useState(false);
  const [open, setOpen] = useState<number>();
  const [keeping, keep] = useState<"choosing" | "printing" | null>(null);
  useEffect(() => {
    if (keeping === "printing") print();
  }, [keeping]);

  // A leaf that is not redrawn keeps its pen, which must still reach the latest desk.
  const latest = useRef(desk);
  latest.current = desk;
  const pen = useMemo<ProseEditor>(
    () => ({
      open: setOpen,
      add: (after) => setOpen(latest.current.addProse(after)),
      write: (entry, prose) => latest.current.editProse(entry, prose),
    }),
    [],
  );
  const tale = (writingIn?: number) =>
    buildStory(
      save,
      { name: GAMES[save.kind].name, headingOf: desk.headingOf },
      keepsake,
      mechanics,
      writingIn,
    );
  function toggleEditing() {
    show(!shown);
    setOpen(undefined);
  }

  return (
    <div class={styles.view}>
      <div class={styles.tools}>
        <Token pressed={mechanics} onClick={() => $hideMechanics.set(mechanics)}>
          Mechanics
        </Token>
        <Token pressed={shown} onClick={toggleEditing}>
          Edit
        </Token>
        <button type="button" class="primary" onClick={() => keep("choosing")}>
          Keep it
        </button>
      </div>
      <StoryDocument
        tale={tale(open)}
        whole={keeping === "printing"}
        editing={{ pen, shown, open }}
      />
      {keeping === "choosing" && (
        <Drawer title="Keep the story" onClose={() => keep(null)}>
          <ExportOptions story={tale()} save={save} onPrint={() => keep("printing")} />
        </Drawer>
      )}
    </div>
  );
}
