import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import {
  inverseOf,
  moving,
  NO_EDITS,
  placeAfter,
  rewording,
  withEdit,
  type Edit,
} from "#saves/story/manuscript.ts";
import { proseKey, type Row, type StoryPassage } from "#saves/story/passages.ts";
import { approved, type Story } from "#saves/story/story.ts";
import type { StoryDesk } from "#state/desk/story-desk.ts";

type Direction = "up" | "down";

/** The passage that is open, and where its caret starts, or else which way it is being moved. */
export interface Opened {
  key: string;
  caret?: { row: string; at: number };
  moving?: Direction;
}

/** Changes the manuscript. Memoized passages hold on to it, so it is one object for the view's life. */
export interface Editor {
  open(opened: Opened | undefined): void;
  reword(row: Row, text: string): void;
  setOmitted(passage: StoryPassage, omitted: boolean): void;
  move(passage: StoryPassage, direction: Direction): void;
  writeAfter(passage: StoryPassage): void;
  /** Turns a rewording whose passage is gone into a passage at the end. */
  restoreWording(key: string, text: string): void;
  undo(): void;
  redo(): void;
}

type History = Record<"undo" | "redo", Edit[]>;

/** By the id of the save. It lasts as long as the page, and is apart from the game's own history. */
const histories = new Map<string, History>();

export function useEditor<Game, Move>(
  desk: StoryDesk<Game, Move>,
  story: Story,
  [opened, setOpened]: [Opened | undefined, (opened?: Opened) => void],
) {
  const history = histories.get(desk.save.id) ?? { undo: [], redo: [] };
  histories.set(desk.save.id, history);
  const latest = useRef({ desk, story, history });
  latest.current = { desk, story, history };

  const editor = useMemo((): Editor => {
    /** The row being typed in. Its keystrokes are undone together. */
    let typingIn: string | undefined;
    const manuscript = () => latest.current.desk.save.manuscript ?? NO_EDITS;
    const apply = (edit: Edit, inverses?: Edit[]) =>
      latest.current.desk.revise((save) => {
        inverses?.push(inverseOf(save, edit));
        return withEdit(save, edit);
      });
    function make(edit: Edit, row?: string) {
      const { history } = latest.current;
      history.redo = [];
      apply(edit, row && row === typingIn ? undefined : history.undo);
      typingIn = row;
    }
    function open(next: Opened | undefined) {
      typingIn = undefined;
      setOpened(next);
    }
    function step(from: keyof History, to: keyof History) {
      const edit = latest.current.history[from].pop();
      open(undefined);
      if (edit) apply(edit, latest.current.history[to]);
    }
    return {
      open,
      reword: (row, text) => make(rewording(row, text), row.key),
      setOmitted({ key }, omitted) {
        make({ of: "omitted", key, value: omitted || undefined });
        open(undefined);
      },
      move(passage, direction) {
        const { story } = latest.current;
        const edit = moving(story.body, approved(story).body, passage, direction, manuscript());
        if (edit) make(edit);
        open({ key: passage.key, moving: direction });
      },
      writeAfter(passage) {
        const { desk, story } = latest.current;
        const place = placeAfter(story.body, passage, manuscript());
        const key = proseKey(desk.addProse(passage.entry));
        apply({ of: "moved", key, value: place });
        open({ key });
      },
      restoreWording(key, text) {
        const { desk } = latest.current;
        desk.editProse(desk.addProse(desk.save.journal.at(-1)?.id ?? 0), text);
        apply({ of: "wording", key });
      },
      undo: () => step("undo", "redo"),
      redo: () => step("redo", "undo"),
    };
  }, []);

  // A title may be blank while it is typed. If it is left so, it goes back to what it was.
  useLayoutEffect(() => {
    const { title } = desk.save;
    if (opened?.key !== story.cover.key) return;
    return () =>
      latest.current.desk.revise((save) => (save.title.trim() ? save : { ...save, title }));
  }, [opened?.key]);

  // Paper gets the passage as it is read, and not its fields.
  useLayoutEffect(() => {
    const close = () => editor.open(undefined);
    addEventListener("beforeprint", close);
    return () => removeEventListener("beforeprint", close);
  }, []);

  return { editor, canUndo: history.undo.length > 0, canRedo: history.redo.length > 0 };
}
