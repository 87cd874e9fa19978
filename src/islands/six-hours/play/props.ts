import type { ComponentChildren } from "preact";
import type { Happening } from "#rules/move.ts";
import type { Game } from "#rules/six-hours/game.ts";
import type { Move } from "#rules/six-hours/play.ts";
import type { Desk } from "#state/desk/desk.ts";
import type { StoryDesk } from "#state/desk/story-desk.ts";

interface PanelHour {
  /** The hour in which a panel was opened. Its forms stay the same if another device turns the clock. */
  draftHour?: number;
}

export interface DeskProps {
  desk: Desk<Game, Move> & PanelHour;
}

export interface StepProps extends DeskProps {
  /** A coaching tip, the recap or a notice, shown on the board. */
  children?: ComponentChildren;
}

export interface StoryDeskProps {
  desk: StoryDesk<Game, Move> & PanelHour;
}

/** The first event of this type, if there is one. */
export const findEvent = <Type extends Happening["type"]>(events: Happening[], type: Type) =>
  events.find((event): event is Extract<Happening, { type: Type }> => event.type === type);
