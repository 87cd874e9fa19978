import { useStore } from "@nanostores/preact";
import type { ComponentChildren, FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Correction, Fields } from "../../../rules/corrections.ts";
import type { Desk } from "../../../state/desk.ts";
import { redo, undo } from "../../../state/saves/history.ts";
import { beingWritten } from "../../../state/saves/journal.ts";
import type { Playable } from "../../../state/saves/save.ts";
import { sessionDesk } from "../../../state/saves/session-desk.ts";
import type { Session } from "../../../state/saves/session.ts";
import { playUrl } from "../../../state/site.ts";
import { useKeptFocus } from "../hooks.ts";
import { Corrections } from "./Corrections.tsx";
import { Journal } from "./Journal.tsx";
import { SaveNotices } from "./SaveNotices.tsx";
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
  session,
}: {
  screen: Screen<Game, Move>;
  session: Session<Game>;
}) {
  const { kind, Status, Step, Sheet } = screen;
  const state = useStore(session.$state);
  const { save } = state;
  const [view, setView] = useState<(typeof VIEWS)[number]>("Now");
  const desk = sessionDesk(kind, session);
  useEffect(() => history.replaceState(null, "", playUrl(kind.id, save.id)), [save.id]);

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
        <button
          type="button"
          class="plain"
          aria-disabled={!save.undo.length}
          onClick={() => session.change(undo)}
        >
          Undo
        </button>
        <button
          type="button"
          class="plain"
          aria-disabled={!save.redo.length}
          onClick={() => session.change(redo)}
        >
          Redo
        </button>
      </div>
      <SaveNotices {...state} />
      {view === "Story" ? (
        <Story session={session} save={save} />
      ) : (
        <>
          <Status desk={desk} />
          <Journal
            session={session}
            save={save}
            part={kind.partOf(save.game)}
            hint={screen.hint?.(save.game, beingWritten(save))}
          >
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
