import type { StoryProps } from "#islands/stage/LazyStory.tsx";
import { StoryScreen } from "#islands/stage/StoryScreen.tsx";
import type { Game } from "#rules/six-hours/game.ts";
import type { Move } from "#rules/six-hours/play.ts";
import type { Save } from "#saves/save.ts";
import { storySource } from "#state/six-hours/story/source.ts";
import { Mask } from "../character/Mask.tsx";

const storyOf = (save: Save<Game>) => storySource(save, (mask) => <Mask name={mask} />);

export const Story = (props: StoryProps<Game, Move>) => (
  <StoryScreen {...props} storyOf={storyOf} />
);
