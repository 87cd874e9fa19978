import type { ComponentChildren, FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import type { Correction, Fields } from "../../../rules/corrections.ts";
import type { Desk, StoryDesk } from "../../../state/desk.ts";
import type { Playable } from "../../../saves/save.ts";
import { useKeptFocus } from "../hooks.ts";
import { Corrections } from "../stage/Corrections.tsx";
import { Journal } from "./Journal.tsx";
import { Story } from "./Story.tsx";

export type DeskView<Game, Move> = FunctionComponent<{ desk: Desk<Game, Move> }>;

/** The parts that differ between the two games. */
export interface Screen<Game, Move> {
  kind: Playable<Game, Move | Correction>;
  Status: DeskView<Game, Move | Correction>;
  Step: DeskView<Game, Move | Correction>;
  Sheet: DeskView<Game, Move | Correction>;
  fieldsOf(game: Game): Fields;
  isOver(game: Game): boolean;
  hint?(game: Game, prose: string): ComponentChildren;
}

const VIEWS = ["Now", "Sheet", "Story", "Correct"] as const;

export function Playing<Game, Move extends { type: string }>({
  screen,
  desk,
}: {
  screen: Screen<Game, Move>;
  desk: StoryDesk<Game, Move | Correction>;
}) {
  const { Status, Step, Sheet } = screen;
  const { save } = desk;
  const [view, setView] = useState<(typeof VIEWS)[number]>("Now");

  return (
    <div
      class={view === "Now" ? "playing" : "playing aside"}
      ref={useKeptFocus<HTMLDivElement>(true)}
    >
      <div class="toolbar">
        {VIEWS.map((name) => (
          <button
            type="button"
            class="tab"
            aria-pressed={view === name}
            onClick={() => setView(name)}
          >
            {name}
          </button>
        ))}
        <button type="button" class="plain" aria-disabled={!save.undo.length} onClick={desk.undo}>
          Undo
        </button>
        <button type="button" class="plain" aria-disabled={!save.redo.length} onClick={desk.redo}>
          Redo
        </button>
      </div>
      {view === "Story" ? (
        <Story desk={desk} />
      ) : (
        <>
          <Status desk={desk} />
          <Journal desk={desk} hint={screen.hint?.(save.game, desk.writing)}>
            {view === "Now" && <Step desk={desk} />}
            {view === "Now" && screen.isOver(save.game) && (
              <button type="button" class="primary" onClick={() => setView("Story")}>
                Read the story
              </button>
            )}
            {view === "Sheet" && <Sheet desk={desk} />}
            {view === "Correct" && <Corrections desk={desk} fields={screen.fieldsOf(save.game)} />}
          </Journal>
        </>
      )}
    </div>
  );
}
