import { createContext, type ComponentChild } from "preact";
import { useRef } from "preact/hooks";
import type { Save } from "#saves/save.ts";
import type { Row } from "#saves/story/passages.ts";
import type { StorySource } from "#saves/story/source.ts";
import {
  buildStory,
  passagesIn,
  retypedRows,
  updateStory,
  type Retyped,
  type Story,
} from "#saves/story/story.ts";

export type IllustratedSource = StorySource<ComponentChild>;
export type IllustratedStory = Story<ComponentChild>;

const NOTHING: Retyped = new Map();

/** What has been typed in the open passage, and is not yet in the story that is drawn. */
export const Typed = createContext(NOTHING);

/**
 * The story of a save. While only the open passage is typed in, the story stays the same object and
 * the new text is in `typed`, so that a keystroke costs the same in a story of any length.
 */
export function useStory<Game>(
  save: Save<Game>,
  sourceOf: (save: Save<Game>) => IllustratedSource,
  opened?: { key: string },
): { story: IllustratedStory; typed: Retyped } {
  const last = useRef<{
    save: Save<Game>;
    story: IllustratedStory;
    opened?: object;
    openRows?: Row[];
  }>();
  const base = last.current;
  const typed = base && base.opened === opened && retypedRows(base.save, save);
  const isOpen = (key: string) => base?.openRows?.some((row) => row.key === key);
  if (typed && [...typed.keys()].every(isOpen)) return { story: base.story, typed };

  const story = base
    ? updateStory(base.story, [base.save, save], () => sourceOf(save))
    : buildStory(save, sourceOf(save));
  const openRows = opened && passagesIn(story).find(({ key }) => key === opened.key)?.rows;
  last.current = { save, story, opened, openRows };
  return { story, typed: NOTHING };
}
