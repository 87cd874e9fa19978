// The shape of a worked example, which src/data/ reads and src/state/ plays.
import type { Line } from "./rules/move.ts";
import type { StoryQuestion } from "./saves/save.ts";

/** One position of a worked example: the moves that lead to it, and why they were made. */
export interface ExampleEntry<Move> {
  moves: Move[];
  fiction?: string;
  /** The question that `fiction` answers. */
  question?: StoryQuestion;
  why: string;
}

export interface Example<Game, Move> {
  title: string;
  start: Game;
  opening: Line[];
  beats: ExampleEntry<Move>[];
}
