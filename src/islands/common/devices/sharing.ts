import type { FunctionComponent } from "preact";
import type { Playable } from "../../../saves/save.ts";
import type { StoryDesk } from "../../../state/desk.ts";
import type { SharedTable } from "../../../state/devices/shared-table.ts";

export interface AnyMove {
  type: string;
}

/** Who is at a shared table, as its stage is told. */
export interface Company {
  /** The seats that this device acts for. */
  seats?: number[];
  /** The seat whose device this is. */
  own?: number;
  /** The seats that have a device of their own connected. */
  connected?: number[];
}

/** What a game for several players adds to a shared table. */
export interface Seating<Game, Move extends AnyMove> {
  namesOf(game: Game): string[];
  /** The seats that the game is waiting for. */
  awaited(game: Game): number[];
  /** Whether several players make this move at once, so that it is made again if it loses a race. */
  isChorus(move: Move): boolean;
  /** Where seats are taken before the game begins. */
  Gathering: FunctionComponent<{ table: SharedTable<Game, Move> }>;
}

/** How one game is played across devices. */
export interface Sharing<Game, Move extends AnyMove> {
  kind: Playable<Game, Move>;
  Stage: FunctionComponent<{ desk: StoryDesk<Game, Move> } & Company>;
  /** What the way in is called. */
  offer: string;
  /** Without it, every device acts for everyone. */
  seating?: Seating<Game, Move>;
}
