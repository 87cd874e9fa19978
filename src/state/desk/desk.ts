import type { GameId } from "#games.ts";
import type { Happening, Played } from "#rules/move.ts";
import type { Drafts } from "#saves/drafts.ts";
import type { MoveOptions } from "#saves/journal/undo.ts";
import type { Save } from "#saves/save.ts";

export type { Drafts, MoveOptions };
export { splitDrafts } from "#saves/drafts.ts";

/** What an island plays on: a practice table, a saved game or a moment of an example. */
export interface Desk<Game, Move> {
  book: GameId;
  game: Game;
  drafts: Drafts;
  /** What the last move made on this page did. Each move brings a new list. */
  events: Happening[];
  draft(key: string, text: string): void;
  /** What the move would do, without making it. */
  check(move: Move): Played<Game>;
  act(move: Move, extras?: MoveOptions): Played<Game>;
}

/** A desk with a story: a saved game, a shared table or a moment of an example. */
export interface StoryDesk<Game, Move> extends Desk<Game, Move> {
  save: Save<Game>;
  /** The passage being typed at the story's end, and the way to change it. */
  writing: string;
  write(prose: string): void;
  editProse(entry: number, prose: string): void;
  /** Opens an empty passage after an entry, and returns its id. */
  addProse(after: number): number;
  undo(): void;
  redo(): void;
}
