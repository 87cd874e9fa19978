import type { ComponentChild } from "preact";
import { useRef } from "preact/hooks";
import type { Save } from "#saves/save.ts";
import type { StorySource } from "#saves/story/source.ts";
import { buildStory, updateStory, type Story } from "#saves/story/story.ts";

export type IllustratedSource = StorySource<ComponentChild>;
export type IllustratedStory = Story<ComponentChild>;

/** The story of a save. Each version is made from the last, so that a keystroke changes one passage. */
export function useStory<Game>(
  save: Save<Game>,
  sourceOf: (save: Save<Game>) => IllustratedSource,
): IllustratedStory {
  const last = useRef<{ save: Save<Game>; story: IllustratedStory }>();
  const story = last.current
    ? updateStory(last.current.story, [last.current.save, save], () => sourceOf(save))
    : buildStory(save, sourceOf(save));
  last.current = { save, story };
  return story;
}
