import { createContext, type ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Game } from "#rules/midnight-and-sea/game.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { seatsFor } from "#rules/midnight-and-sea/seats.ts";
import type { Desk } from "#state/desk/desk.ts";
import type { Cue } from "#state/midnight-and-sea/cues.ts";

export interface DeskProps {
  desk: Desk<Game, Move>;
}

interface StepContextValue {
  /** The seats that this device acts for. Without it, all of them. */
  seats?: readonly number[];
  /** The seat whose own device this is. */
  own?: number;
  /** Opens the stage's drawers. The book's roller has no stage. */
  stage?: {
    showSheet(seat: number): void;
    write(): void;
  };
  /** Who speaks now. Only a stage asks for a story. */
  cue?: Cue;
  /** What a stage puts at the foot of every board. */
  footer?: ComponentChildren;
}

export const StepContext = createContext<StepContextValue>({});

/** Whether this device acts for a seat, and whether a move is its to make. */
export function useSeatAccess(game: Game) {
  const { seats, own } = useContext(StepContext);
  const holds = (seat: number) => seats?.includes(seat) ?? true;
  return {
    holds,
    may: (move: Move) => seatsFor(game, move).some(holds),
    /** Whether this is another player's phone, which stays quiet while the seat speaks. */
    listensTo: (seat: number) => own !== undefined && !holds(seat),
  };
}
