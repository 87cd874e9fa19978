// The shapes of the data files in content/.
import type { Line } from "./rules/move.ts";

/** One position of a worked example: the moves that lead to it, and why they were made. */
export interface ExampleEntry<Move> {
  moves: Move[];
  fiction?: string;
  why: string;
  /** The drafts that are shown in this position. */
  drafts?: Record<string, string>;
}

export interface Example<Game, Move> {
  title: string;
  start: Game;
  opening: Line[];
  beats: ExampleEntry<Move>[];
}
