// What a game provides so that its journal can be read as a story. `Art` is a picture.
import type { Face } from "#rules/dice.ts";
import type { Line } from "#rules/move.ts";
import type { Part } from "../journal/journal.ts";
import type { JournalEntryData, StoryQuestion } from "../save.ts";

export interface RecordRow {
  /** Unique in its record. The player's rewording is stored under it, so it must not change. */
  id: string;
  /** Such as "Gamble won". A row may have a label and no text. */
  label?: string;
  text: string;
  tone?: "good" | "bad";
}

/** What one move shows in the story. With no name and no label, it is set as the player's prose. */
export interface StoryRecord<Art = unknown> {
  /** Unique among the records of its entry, and stable. */
  id: string;
  /** The person whom it introduces. A first row with no label follows the name. */
  name?: string;
  art?: Art;
  /** It is one of the site's questions. */
  asks?: boolean;
  /** Shown in the margin. They open to the lines of this move, and of the bookkeeping after it. */
  dice?: Face[];
  rows: RecordRow[];
}

export interface Portrait<Art = unknown> {
  id: string;
  name: string;
  art?: Art;
}

export interface StorySource<Art = unknown> {
  cover: { art?: Art; epigraph?: string; cast: (Portrait<Art> & { about: string })[] };
  headingOf(part: Part): {
    label: string;
    title?: string;
    dice?: Face[];
    /** The entry at which the chapter begins. The part's earlier entries stand above the heading. */
    opensAt?: number;
  };
  /** Called once for each entry that is not prose, in order. Bookkeeping has no records. */
  recordsOf(entry: JournalEntryData): StoryRecord<Art>[];
  /** A question's text, if a correction since it was asked can change it. */
  wordingOf?(question: StoryQuestion): string;
  /** Says what a question's lead is, such as "Your goal". */
  leadLabelOf?(questionId: string): string | undefined;
  /** Only once the game is over. A passage whose question has a fate's id is shown with that fate. */
  ending?: {
    verdict: string;
    /** The lines of the last move, for the margin. */
    lines?: Line[];
    fates: (Portrait<Art> & {
      outcomes: string[];
      /** The id of a second fate that is the same person's. */
      also?: string;
    })[];
  };
}
