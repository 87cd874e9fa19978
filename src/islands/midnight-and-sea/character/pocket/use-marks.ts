import { useState } from "preact/hooks";
import { mark, type Mark, type Marked } from "#rules/midnight-and-sea/sheet/marking.ts";
import type { Happening, Refusal } from "#rules/move.ts";
import { withMark, type Pocket } from "#state/midnight-and-sea/character/pocket.ts";
import type { Persisted } from "#state/persisted.ts";

/** A pocket sheet as it stands, the way to mark it, and how the last mark went. */
export interface SheetMarks extends Marked {
  allows(move: Mark): boolean;
  /** Says whether the mark was made. */
  act(move: Mark): boolean;
  last: Mark | null;
  said: string;
  events: Happening[];
  refusal: Refusal | null;
  /** Drops the news of the last mark, in favour of this. */
  say(text?: string): void;
}

type News = Pick<SheetMarks, "last" | "said" | "events" | "refusal">;
const NO_NEWS: News = { last: null, said: "", events: [], refusal: null };

export function useMarks(store: Persisted<Pocket>, shown: Marked): SheetMarks {
  const [news, setNews] = useState(NO_NEWS);
  function act(move: Mark): boolean {
    const played = mark(store.$state.get().value.now, move);
    if (!played.ok) {
      setNews({ ...NO_NEWS, refusal: played });
      return false;
    }
    store.update((pocket) => withMark(pocket, played.game));
    const said = played.lines.map(({ text }) => text).join(" ");
    setNews({ last: move, said, events: played.events, refusal: null });
    return true;
  }
  return {
    ...shown,
    ...news,
    act,
    allows: (move) => mark(shown, move).ok,
    say: (said = "") => setNews({ ...NO_NEWS, said }),
  };
}
