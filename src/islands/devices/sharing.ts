import type { FunctionComponent } from "preact";
import type { Binding } from "#islands/kit/fields/binding.ts";
import type { GameDefinition } from "#saves/save.ts";
import type { StoryDesk } from "#state/desk/story-desk.ts";
import type { SharedTable } from "#state/devices/shared-table.ts";
import type { Session } from "#state/session.ts";
import type { DecisionOf } from "#sync/reconcile.ts";

export interface AnyMove {
  type: string;
}

/** Who is at a shared table, as its stage is told. */
export interface SeatAccess {
  /** The seats that this device acts for. */
  seats?: number[];
  /** The seat whose device this is. */
  own?: number;
  /** The seats that have a device of their own connected. */
  connected?: number[];
  /** Whether the whole table is paused. */
  paused?: Binding<boolean>;
}

/** What a game for several players adds to a shared table. */
export interface SeatingConfig<Game, Move extends AnyMove> {
  namesOf(game: Game): string[];
  /** The seats that the game is waiting for. */
  awaited(game: Game): number[];
  decisionOf: DecisionOf<Move>;
  /** Where seats are taken before the game begins. */
  SharedSetup: FunctionComponent<{ table: SharedTable<Game, Move> }>;
}

/** How one game is played across devices. */
export interface SharingConfig<Game, Move extends AnyMove> {
  definition: GameDefinition<Game, Move>;
  Stage: FunctionComponent<{ desk: StoryDesk<Game, Move> } & SeatAccess>;
  /** What the way in is called. */
  offer: string;
  /** Without it, one person holds every device, and chooses when they have played apart. */
  seating?: SeatingConfig<Game, Move>;
}

/** A game that an invitation led to, and the connection that found it, if it took one. */
export interface JoinedGame<Game, Move extends AnyMove> {
  session: Session<Game>;
  table?: SharedTable<Game, Move>;
}
