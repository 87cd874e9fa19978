import type { GenericSchema } from "valibot";
import type { Line, Played } from "../rules/move.ts";
import type { Drafts } from "../state/desk.ts";
import { randomBelow } from "../state/random.ts";
import type { GameId } from "../games.ts";
import type { Change } from "./changes.ts";
import { VERSION } from "./migrations.ts";

export const FORMAT = "two-midnights-save";

/** A passage of the journal: the player's prose, or what a move did. */
export interface Entry {
  id: number;
  /** The hour or situation that it belongs to. */
  part: string;
  prose?: string;
  move?: { type: string };
  lines?: Line[];
}

/** One move that can be undone or redone. */
export interface Step {
  changes: Change[];
  entry: Entry | null;
  /** The id of the journal entry that this one followed. */
  after: number;
  /** What had been typed to make the move. */
  drafts: Drafts;
}

export interface Save<Game = unknown> {
  format: typeof FORMAT;
  version: number;
  id: string;
  kind: GameId;
  title: string;
  updated: string;
  game: Game;
  journal: Entry[];
  lastEntry: number;
  /** The id of the prose entry that the player is writing. */
  writing: number | null;
  drafts: Drafts;
  undo: Step[];
  redo: Step[];
}

/** What reading a save needs to know of its game. */
export interface Kind<Game = unknown> {
  id: GameId;
  shape: GenericSchema<unknown, Game>;
  partOf(game: Game): string;
}

export interface Playable<Game, Move> extends Kind<Game> {
  play(game: Game, move: Move): Played<Game>;
}

export const newId = (): string =>
  Array.from({ length: 12 }, () => randomBelow(36).toString(36)).join("");

export const now = (): string => new Date().toISOString();

export const newSave = <Game>(
  kind: Kind<Game>,
  title: string,
  game: Game,
  lines: Line[],
): Save<Game> => ({
  format: FORMAT,
  version: VERSION,
  id: newId(),
  kind: kind.id,
  title,
  updated: now(),
  game,
  journal: [{ id: 1, part: kind.partOf(game), lines }],
  lastEntry: 1,
  writing: null,
  drafts: {},
  undo: [],
  redo: [],
});

export const copyOf = <Game>(save: Save<Game>, why = "copy"): Save<Game> => ({
  ...save,
  id: newId(),
  title: `${save.title} (${why})`,
});
