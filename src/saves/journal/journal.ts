import type { Correction } from "#rules/corrections.ts";
import type { JournalEntryData, Save } from "../save.ts";

export const CORRECTION: Correction["type"] = "correct";

const awaiting = (
  { id, prose }: JournalEntryData,
  part: string,
  awaits: string[],
): JournalEntryData => ({
  id,
  part,
  prose,
  ...(awaits.length > 0 && { awaits }),
});

/** Takes an undone move out. The prose that followed it moves back to the part now being played. */
export function withoutMove(
  journal: JournalEntryData[],
  entry: JournalEntryData,
  passage: JournalEntryData | undefined,
  part: string,
): JournalEntryData[] {
  const at = journal.findLastIndex(({ id }) => id === entry.id);
  if (at < 0) return journal;
  const type = entry.move?.type ?? "";
  const after = journal.slice(at + 1).filter(({ id }) => id !== passage?.id);
  return [
    ...journal.slice(0, at),
    ...after.map((later) =>
      later.lines ? later : awaiting(later, part, [type, ...(later.awaits ?? [])]),
    ),
  ];
}

/**
 * Adds a move at the journal's end. The exception: a player rolls, writes about the roll, undoes it
 * and rolls again. The new roll then goes before that passage (see `awaits`), as does a correction.
 */
export function withMove(
  journal: JournalEntryData[],
  entry: JournalEntryData,
  passage: JournalEntryData | undefined,
  part: string,
): JournalEntryData[] {
  const type = entry.move?.type ?? "";
  const awaited = journal.findIndex(({ awaits }) => awaits?.includes(type));
  const passed = type === CORRECTION ? journal.findIndex(({ awaits }) => awaits) : -1;
  const at = [awaited, passed].find((found) => found >= 0) ?? journal.length;
  return [
    ...journal
      .slice(0, at)
      .map((earlier) => (earlier.awaits ? awaiting(earlier, earlier.part, []) : earlier)),
    entry,
    ...(passage ? [passage] : []),
    ...journal.slice(at).map((later) => {
      const { awaits = [] } = later;
      return later.lines ? later : awaiting(later, part, awaits.slice(awaits.indexOf(type) + 1));
    }),
  ];
}

/** Adds a passage after the entry with this id, or else at the end. */
export function addProse<Game>(
  save: Save<Game>,
  part: string,
  prose: string,
  after?: number,
): Save<Game> {
  const id = save.lastEntry + 1;
  const journal = [...save.journal];
  const at = journal.findLastIndex((entry) => entry.id === after) + 1 || journal.length;
  journal.splice(at, 0, { id, part, prose });
  return { ...save, lastEntry: id, journal };
}

export const editProse = <Game>(save: Save<Game>, id: number, prose: string): Save<Game> => ({
  ...save,
  journal: save.journal.map((entry) => (entry.id === id ? { ...entry, prose } : entry)),
});

export const openPassageText = (save: Save): string =>
  (save.writing !== null && save.journal.findLast(({ id }) => id === save.writing)?.prose) || "";

/** Typing goes straight into the journal, so there is no unsent text to lose. */
export function writeOpenPassage<Game>(save: Save<Game>, part: string, prose: string): Save<Game> {
  if (save.writing !== null) return editProse(save, save.writing, prose);
  const next = addProse(save, part, prose);
  return { ...next, writing: next.lastEntry };
}

export interface Part {
  id: string;
  entries: JournalEntryData[];
}

/** Groups entries by part. If play returns to an earlier part, the parts since are merged into it. */
function partsOf(journal: JournalEntryData[]): Part[] {
  const parts: Part[] = [];
  for (const entry of journal) {
    const at = parts.findLastIndex(({ id }) => id === entry.part);
    if (at < 0) parts.push({ id: entry.part, entries: [] });
    const undone = at >= 0 && entry.lines ? parts.splice(at + 1) : [];
    for (const folded of [...undone.flatMap(({ entries }) => entries), entry])
      parts.at(-1)?.entries.push(folded);
  }
  return parts;
}

const withoutMechanics = (entry: JournalEntryData): JournalEntryData =>
  entry.lines
    ? {
        ...entry,
        lines: entry.lines.flatMap(({ text, story }) => (story ? [{ text, story }] : [])),
      }
    : entry;

/**
 * The journal by part, with or without the lines that are not `story`. Empty entries are left out,
 * except the passage that is `open` for writing.
 */
export const storyOf = (journal: JournalEntryData[], mechanics: boolean, open?: number): Part[] =>
  partsOf(journal)
    .map(({ id, entries }) => ({
      id,
      entries: (mechanics ? entries : entries.map(withoutMechanics)).filter(
        ({ id, lines, prose }) => lines?.length || prose?.trim() || id === open,
      ),
    }))
    .filter(({ entries }) => entries.length);
