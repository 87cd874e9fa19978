import type { ComponentChildren } from "preact";
import type { Happening } from "#rules/move.ts";
import type { Game } from "#rules/six-hours/game.ts";
import type { Move } from "#rules/six-hours/play.ts";
import type { Desk } from "#state/desk/desk.ts";
import type { StoryDesk } from "#state/desk/story-desk.ts";

export interface DeskProps {
  desk: Desk<Game, Move>;
}

export interface StepProps extends DeskProps {
  /** The coach's line, or a returning player's reminder. It stands in the dock, always in view. */
  children?: ComponentChildren;
}

export interface StoryDeskProps {
  desk: StoryDesk<Game, Move>;
}

/** What the last move reported of this kind, if anything. */
export const findEvent = <Type extends Happening["type"]>(events: Happening[], type: Type) =>
  events.find((event): event is Extract<Happening, { type: Type }> => event.type === type);
