// The shapes of the data files in content/.
import type { D6List } from "./rules/dice.ts";
import type { Line, Rule } from "./rules/move.ts";

export interface Ruling {
  id: string;
  question: string;
  /** One line, which makes sense without the question. */
  answer: string;
  detail?: string;
  /** A switch's second reading. */
  other?: string;
  why: string;
  rule: Rule;
}

export interface GlossaryEntry {
  id: string;
  term: string;
  /** Other forms of the word, beyond a plural in s. */
  also?: string[];
  means: string;
  rule: Rule;
}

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

/** What one side of a character's sheet could say. A line that names a struck list item is never offered. */
export interface Suggestions {
  who: string[];
  seeks: string[];
  shuns: string[];
  /** One list for each choice, in the sheet's order. */
  entries: D6List<string[]>;
}
