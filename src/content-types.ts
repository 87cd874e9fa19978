// The shapes of the data files in content/.
import type { Line } from "./rules/move.ts";

export type ReferenceRow = [lead: string, text: string, rule: string];

export interface ReferenceTable {
  caption: string;
  heads: string[];
  rows: string[][];
  rule: string;
}

/** The parts of a one-page reference, by title. */
export type Reference = Record<string, ReferenceRow[] | ReferenceTable>;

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
