import type { GenericSchema } from "valibot";
import type { GameId } from "#games.ts";
import type { Accepted, Line, Played } from "#rules/move.ts";
import type { Drafts } from "./drafts.ts";
import type { Change } from "./journal/changes.ts";

export const FORMAT = "two-midnights-save";
/** Raise it together with a new migration in format/migrations.ts. */
export const VERSION = 3;

/** One of the site's questions, as it was put to the player. */
export interface StoryQuestion {
  /** The id of its prompt. */
  id: string;
  text: string;
  /** The name of the person whom it concerns. */
  about?: string;
  /** A few words to stand before it, such as the danger that it refers to. */
  lead?: string;
  /** The id of a fate on the story's last page. The answer is shown there. */
  fate?: string;
}

/** What the story needs to know of a move that the move does not say, such as a guest's name. */
export type Facts = Record<string, string>;

/** Where a passage was moved to: the original place of the passage `at`, among others there by `rank`. */
export interface Place {
  at: string;
  rank: number;
}

/** The player's edits of the story, by the key of a passage or a row. Prose is edited in the journal. */
export interface Manuscript {
  wording: Record<string, string>;
  omitted: Record<string, boolean>;
  moved: Record<string, Place>;
}

/** One entry of the journal: a passage of the player's prose, or a move with its lines. */
export interface JournalEntryData {
  id: number;
  /** The id of the hour or situation that it belongs to. */
  part: string;
  prose?: string;
  move?: { type: string };
  lines?: Line[];
  facts?: Facts;
  /** The question that this prose answers. On a move, one that was kept with no answer. */
  question?: StoryQuestion;
  /** The types of the undone moves that this passage followed. If one is made again, it goes first. */
  awaits?: string[];
}

/** An earlier entry, before and after a move rewrote it, as a corrected name does. */
export interface EntryRewrite {
  from: JournalEntryData;
  to: JournalEntryData;
}

/** One move that can be undone or redone. */
export interface UndoRecord {
  changes: Change[];
  entry: JournalEntryData | null;
  /** The form that the move emptied, and what had been typed in it. */
  form?: string;
  drafts: Drafts;
  /** The passage that the form put in the story. */
  told?: JournalEntryData;
  retold?: EntryRewrite[];
}

export interface Save<Game = unknown> {
  format: typeof FORMAT;
  version: number;
  id: string;
  kind: GameId;
  title: string;
  updated: string;
  game: Game;
  journal: JournalEntryData[];
  lastEntry: number;
  /** The id of the prose entry that the player is writing. */
  writing: number | null;
  drafts: Drafts;
  undo: UndoRecord[];
  redo: UndoRecord[];
  manuscript?: Manuscript;
  /** For a shared game: the invitation and the shared document. Only the sync code reads the document. */
  table?: Record<string, string>;
}

/** What reading a save needs to know of its game. */
export interface GameFormat<Game = unknown> {
  id: GameId;
  shape: GenericSchema<unknown, Game>;
  /** The id of the part of the story that the game is in, such as "hour-2". */
  partOf(game: Game): string;
  headingOf(part: string): string;
  /** The id for a heading, which saves held up to version 2. An id is returned unchanged. */
  migratePart(heading: string): string;
  /** Replaces with ids any wording that drafts held up to version 2. */
  migrateDrafts?(drafts: Drafts, game: Game): Drafts;
}

/** What a game provides so that the title and earlier entries follow corrections. */
export interface StoryHooks<Game, Move> {
  /** The title of a game that the player has not renamed. */
  titleOf(game: Game): string;
  isOver(game: Game): boolean;
  /** Names and descriptions, in a fixed order. One that a move changes is replaced in earlier entries. */
  phrasesOf(game: Game, move: Move): string[];
  factsOf?(move: Move, before: Game, result: Accepted<Game>): Facts | undefined;
  /** The same entries in the same order, with those replaced that this move made untrue. */
  retell?(journal: JournalEntryData[], move: Move, before: Game, after: Game): JournalEntryData[];
}

export interface GameDefinition<Game = unknown, Move = never>
  extends GameFormat<Game>, StoryHooks<Game, Move> {
  play(game: Game, move: Move): Played<Game>;
  /** A move that a branch lacks, and needs before the table can go on from it. */
  missingMove?(branch: Game, table: Game): { type: string } | undefined;
}

/** The heading of the part that a game is in. */
export const headingNow = <Game>(format: GameFormat<Game>, game: Game): string =>
  format.headingOf(format.partOf(game));

export const now = (): string => new Date().toISOString();

/** The id of a save that has not been stored yet. */
export const UNSAVED_ID = "unshelved";

export const newSave = <Game>(
  format: GameFormat<Game>,
  title: string,
  game: Game,
  lines: Line[],
): Save<Game> => ({
  format: FORMAT,
  version: VERSION,
  id: UNSAVED_ID,
  kind: format.id,
  title,
  updated: now(),
  game,
  journal: [{ id: 1, part: format.partOf(game), lines }],
  lastEntry: 1,
  writing: null,
  drafts: {},
  undo: [],
  redo: [],
});

/** A copy under a new id. It is not shared, even if the original is. */
export const copyOf = <Game>(save: Save<Game>, id: string, suffix: string): Save<Game> => ({
  ...save,
  id,
  title: `${save.title} (${suffix})`,
  table: undefined,
});

/** Text that is equal for equal values, whatever the order of their keys. */
export const stableJson = (data: unknown): string =>
  JSON.stringify(data, (_, value: unknown) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

/** Whether two saves hold the same, under whatever ids and whenever they were last touched. */
export const sameGame = (a: Save, b: Save): boolean =>
  stableJson(a) === stableJson({ ...b, id: a.id, updated: a.updated });
