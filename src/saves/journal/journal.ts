import type { Correction } from "#rules/corrections.ts";
import type { JournalEntryData, Save, StoryQuestion } from "../save.ts";

export const CORRECTION: Correction["type"] = "correct";
/** The type of a move that only puts a question in the journal. No game's rules see it. */
export const KEEP_QUESTION = "keep-question";

const awaiting = (
  { id, prose, question }: JournalEntryData,
  part: string,
  awaits: string[],
): JournalEntryData => ({
  id,
  part,
  prose,
  ...(question && { question }),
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
  question?: StoryQuestion,
): Save<Game> {
  const id = save.lastEntry + 1;
  const journal = [...save.journal];
  const at = journal.findLastIndex((entry) => entry.id === after) + 1 || journal.length;
  journal.splice(at, 0, { id, part, prose, ...(question && { question }) });
  return { ...save, lastEntry: id, journal };
}

export function editProse<Game>(save: Save<Game>, id: number, prose: string): Save<Game> {
  const at = save.journal.findLastIndex((entry) => entry.id === id);
  const entry = save.journal[at];
  return entry ? { ...save, journal: save.journal.with(at, { ...entry, prose }) } : save;
}

export const openPassage = ({ journal, writing }: Save): JournalEntryData | undefined =>
  writing === null ? undefined : journal.findLast(({ id }) => id === writing);

export const openPassageText = (save: Save): string => openPassage(save)?.prose ?? "";

/**
 * Typing goes straight into the journal, so there is no unsent text to lose. A passage keeps the
 * question that it was begun with, so an erased one is not reused for another question.
 */
export function writeOpenPassage<Game>(
  save: Save<Game>,
  part: string,
  prose: string,
  question?: StoryQuestion,
): Save<Game> {
  const open = openPassage(save);
  if (open && (open.prose || open.question?.text === question?.text))
    return editProse(save, open.id, prose);
  const next = addProse(save, part, prose, undefined, question);
  return { ...next, writing: next.lastEntry };
}

/** The latest passage that answers a question. */
export const answerTo = (journal: JournalEntryData[], { id, about }: StoryQuestion) =>
  journal.findLast(
    ({ prose, question }) => prose !== undefined && question?.id === id && question.about === about,
  );

/** Sets the answer to a question. The first key adds its passage at the journal's end. */
export function writeAnswer<Game>(
  save: Save<Game>,
  part: string,
  question: StoryQuestion,
  prose: string,
): Save<Game> {
  const answer = answerTo(save.journal, question);
  if (answer) return editProse(save, answer.id, prose);
  return { ...addProse(save, part, prose, undefined, question), writing: null };
}

/** Every question that was answered or kept, in order. */
export const questionsIn = (journal: JournalEntryData[]): StoryQuestion[] =>
  journal.flatMap(({ question, prose }) => (question && prose?.trim() !== "" ? question : []));

export interface Part {
  id: string;
  entries: JournalEntryData[];
}

/** Groups entries by part. If play returns to an earlier part, the parts since are merged into it. */
export function partsOf(journal: JournalEntryData[]): Part[] {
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
