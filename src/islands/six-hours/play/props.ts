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
  /** A coaching tip or the recap, shown in the dock. */
  children?: ComponentChildren;
}

export interface StoryDeskProps {
  desk: StoryDesk<Game, Move>;
}

/** The first event of this type, if there is one. */
export const findEvent = <Type extends Happening["type"]>(events: Happening[], type: Type) =>
  events.find((event): event is Extract<Happening, { type: Type }> => event.type === type);
