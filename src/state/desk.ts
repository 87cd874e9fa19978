import type { Played } from "../rules/move.ts";
import type { GameId } from "./site.ts";

/** What has been typed or ticked but not yet played, by field. A key is `form.field`. */
export type Drafts = Record<string, string>;

export interface Extras {
  /** The form whose drafts this move uses up. */
  form?: string;
  /** The player's own words, to follow the move in the journal. */
  prose?: string;
}

/** What an island plays on: a practice table, a saved game or a moment of an example. */
export interface Desk<Game, Move> {
  book: GameId;
  game: Game;
  drafts: Drafts;
  draft(key: string, text: string): void;
  /** What the move would do, without making it. */
  check(move: Move): Played<Game>;
  act(move: Move, extras?: Extras): Played<Game>;
}

/** Separates one form's drafts from the others. */
export function splitDrafts(
  drafts: Drafts,
  form: string | undefined,
): [used: Drafts, rest: Drafts] {
  const parts: [Drafts, Drafts] = [{}, {}];
  for (const [key, text] of Object.entries(drafts))
    parts[form && key.startsWith(`${form}.`) ? 0 : 1][key] = text;
  return parts;
}
