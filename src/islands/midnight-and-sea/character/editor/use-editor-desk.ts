import { useMemo, useRef, useState } from "preact/hooks";
import type { Binding } from "#islands/kit/fields/binding.ts";
import { build, type Building, type BuildMove } from "#rules/midnight-and-sea/sheet/building.ts";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { withPools } from "#rules/midnight-and-sea/sheet/starting.ts";
import type { Happening } from "#rules/move.ts";
import { createDesk, type Desk, type Drafts } from "#state/desk/desk.ts";

/** A desk on a sheet and drafts that the editor's parent stores. */
export function useEditorDesk(
  sheet: Binding<Sheet>,
  drafts: Binding<Drafts>,
  twelveInAll: boolean,
): Desk<Building, BuildMove> {
  const [events, setEvents] = useState<Happening[]>([]);
  const game = useMemo(
    () => ({ sheet: withPools(sheet.value, twelveInAll), twelveInAll }),
    [sheet.value, twelveInAll],
  );
  const state = { game, drafts: drafts.value };
  // One key press makes several changes before the next render, and each builds on the last.
  const newest = useRef(state);
  newest.current = state;
  return createDesk({
    gameId: "midnight-and-sea",
    play: build,
    state,
    events,
    gameOf: (latest) => latest.game,
    update(change) {
      const before = newest.current;
      const next = change(before);
      newest.current = next;
      if (next.game !== before.game) sheet.onChange(next.game.sheet);
      if (next.drafts !== before.drafts) drafts.onChange(next.drafts);
    },
    record: (latest, result) => ({ ...latest, game: result.game }),
    onResult: (result) => setEvents(result.events),
  });
}
