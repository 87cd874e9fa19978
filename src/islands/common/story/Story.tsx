import type { ComponentChild } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { GAMES } from "../../../games.ts";
import { taleOf, type Trimmings } from "../../../saves/tale.ts";
import type { StoryDesk } from "../../../state/desk.ts";
import { $hideMechanics } from "../../../state/preferences.ts";
import { usePreference } from "../hooks.ts";
import { Token } from "../kit/Token.tsx";
import { OnDemand } from "../OnDemand.tsx";
import { Drawer } from "../stage/Drawer.tsx";
import { Pages } from "./Pages.tsx";
import type { Pen } from "./Passage.tsx";
import "./Story.css";

export type Keepsake = Trimmings<ComponentChild>;

interface Props<Game, Move> {
  desk: StoryDesk<Game, Move>;
  keepsake?: Keepsake;
}

/** The game as a story to read, to edit in place and to keep. */
export function Story<Game, Move>({ desk, keepsake = { cast: [] } }: Props<Game, Move>) {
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
  const pen = useMemo<Pen>(
    () => ({
      open: setOpen,
      add: (after) => setOpen(latest.current.addProse(after)),
      write: (entry, prose) => latest.current.editProse(entry, prose),
    }),
    [],
  );
  const tale = (writingIn?: number) =>
    taleOf(save, GAMES[save.kind].name, keepsake, mechanics, writingIn);
  function toggleEditing() {
    show(!shown);
    setOpen(undefined);
  }

  return (
    <div class="story-view">
      <div class="story-tools">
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
      <Pages tale={tale(open)} whole={keeping === "printing"} editing={{ pen, shown, open }} />
      {keeping === "choosing" && (
        <Drawer title="Keep the story" onClose={() => keep(null)}>
          <OnDemand load={() => import("./Keep.tsx")}>
            {({ Keep }) => <Keep tale={tale()} save={save} onPrint={() => keep("printing")} />}
          </OnDemand>
        </Drawer>
      )}
    </div>
  );
}
