import type { Game } from "#rules/six-hours/game.ts";
import type { Save } from "#saves/save.ts";
import { storySource } from "#state/six-hours/story/source.ts";
import { Mask } from "../character/Mask.tsx";

export const storyOf = (save: Save<Game>) => storySource(save, (mask) => <Mask name={mask} />);
