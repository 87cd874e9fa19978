import type { Entry, Save } from "./save.ts";

/** Puts an entry after the one with this id, or last if that one is gone. */
export function inserted(journal: Entry[], entry: Entry, after: number): Entry[] {
  const at = journal.findLastIndex(({ id }) => id === after) + 1 || journal.length;
  return [...journal.slice(0, at), entry, ...journal.slice(at)];
}

export function addProse<Game>(
  save: Save<Game>,
  part: string,
  prose: string,
  after = 0,
): Save<Game> {
  const id = save.lastEntry + 1;
  return { ...save, lastEntry: id, journal: inserted(save.journal, { id, part, prose }, after) };
}

export const editProse = <Game>(save: Save<Game>, id: number, prose: string): Save<Game> => ({
  ...save,
  journal: save.journal.map((entry) => (entry.id === id ? { ...entry, prose } : entry)),
});

export const beingWritten = (save: Save): string =>
  (save.writing !== null && save.journal.findLast(({ id }) => id === save.writing)?.prose) || "";

/** Typing goes straight into the journal, so there is no unsent text to lose. */
export function writeOn<Game>(save: Save<Game>, part: string, prose: string): Save<Game> {
  if (save.writing !== null) return editProse(save, save.writing, prose);
  const next = addProse(save, part, prose);
  return { ...next, writing: next.lastEntry };
}

export interface Part {
  heading: string;
  entries: Entry[];
}

/** The journal under its headings, with or without the bookkeeping. */
export function storyOf(journal: Entry[], mechanics: boolean): Part[] {
  const parts: Part[] = [];
  for (const whole of journal) {
    const lines = mechanics
      ? whole.lines
      : whole.lines?.flatMap(({ text, story }) => (story ? [{ text, story }] : []));
    if (!lines?.length && whole.prose === undefined) continue;
    if (parts.at(-1)?.heading !== whole.part) parts.push({ heading: whole.part, entries: [] });
    parts.at(-1)?.entries.push({ ...whole, lines });
  }
  return parts;
}
