import { atom, type ReadableAtom } from "nanostores";
import type { Happening } from "../rules/move.ts";
import { onOutsideChange, read, write, type Trouble } from "./storage.ts";
import { SHELF } from "../saves/keys.ts";
import { parseStored } from "../saves/parse.ts";
import { copyOf, now, type Kind, type Save } from "../saves/save.ts";

const TYPING_PAUSE_MS = 300;
/** Long enough for a move to be painted before a long journal is written out. */
const AFTER_PAINT_MS = 60;

export interface SessionState<Game> {
  save: Save<Game>;
  trouble: Trouble | null;
  /** What another tab did to this game. */
  elsewhere: "forked" | "deleted" | null;
}

/** One game, open in this tab. */
export interface Session<Game> {
  $state: ReadableAtom<SessionState<Game>>;
  change(edit: (save: Save<Game>) => Save<Game>, typing?: boolean): void;
  flush(): void;
  /** What the last move did. */
  events: Happening[];
}

/** `stored` is the text that the save was read from, or null for a game not yet stored. */
export function openSession<Game>(
  kind: Kind<Game>,
  save: Save<Game>,
  stored: string | null,
): Session<Game> {
  const $state = atom<SessionState<Game>>({ save, trouble: null, elsewhere: null });
  const patch = (part: Partial<SessionState<Game>>) => $state.set({ ...$state.get(), ...part });
  let seen = stored;
  let unsaved = stored === null;
  let moved = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function followOtherTabs(): void {
    if (unsaved) return;
    const { id } = $state.get().save;
    const text = read(SHELF + id);
    if (text === seen || text === undefined) return;
    if (text === null) return patch({ elsewhere: "deleted" });
    const parsed = parseStored(text, [kind]);
    if (!parsed.ok) return;
    seen = text;
    patch({ save: { ...parsed.save, id }, elsewhere: null });
  }

  function flush(): void {
    clearTimeout(timer);
    moved = false;
    if (!unsaved) return;
    const before = $state.get();
    let { save, elsewhere } = before;
    const there = read(SHELF + save.id);
    if (typeof there === "string" && there !== seen) {
      // Something that this tab has not seen is stored there. Both versions are kept.
      save = copyOf(save, "this tab");
      elsewhere = "forked";
    }
    const text = JSON.stringify(save);
    const trouble = write(SHELF + save.id, text);
    if (!trouble) {
      seen = text;
      unsaved = false;
      if (elsewhere === "deleted") elsewhere = null;
    }
    if (save !== before.save || trouble !== before.trouble || elsewhere !== before.elsewhere)
      patch({ save, trouble, elsewhere });
  }

  onOutsideChange(() => ($state.get().trouble ? flush() : followOtherTabs()));
  for (const leaving of ["pagehide", "blur", "visibilitychange"])
    window.addEventListener(leaving, flush);
  window.addEventListener("beforeunload", (event) => {
    flush();
    if (unsaved) event.preventDefault();
  });
  flush();

  return {
    $state,
    flush,
    events: [],
    change(edit, typing = false) {
      followOtherTabs();
      const before = $state.get().save;
      const after = edit(before);
      if (after === before) return;
      unsaved = true;
      patch({ save: { ...after, updated: now() } });
      // Typing puts off only the saving of other typing, never of a move.
      if (moved) return;
      moved = !typing;
      clearTimeout(timer);
      timer = setTimeout(flush, typing ? TYPING_PAUSE_MS : AFTER_PAINT_MS);
    },
  };
}
