// Turns a journal into passages in their original order, before the manuscript's edits.
import type { Face } from "#rules/dice.ts";
import type { Line } from "#rules/move.ts";
import { CORRECTION, partsOf, type Part } from "../journal/journal.ts";
import type { JournalEntryData, Save } from "../save.ts";
import type { RecordRow, StoryRecord, StorySource } from "./source.ts";

/** A piece of text that the player can reword. */
export interface Row extends Omit<RecordRow, "id"> {
  /** Its key in the manuscript. */
  key: string;
  /** The text before any rewording. */
  original: string;
  /** For prose, the journal entry that holds the text. */
  entry?: number;
}

/** Dice in the margin, and the lines that they open to. */
export interface Mark {
  dice: Face[];
  lines: Line[];
}

/** What the player taps: it is left out or moved whole. */
export interface StoryPassage<Art = unknown> {
  key: string;
  kind: "cover" | "heading" | "question" | "prose" | "record" | "fate";
  /** The journal entry after which a passage that is written after this one goes. */
  entry: number;
  /** A heading's label, or the name of the person in a record or a fate. */
  name?: string;
  art?: Art;
  rows: Row[];
  mark?: Mark;
  /** For a question, the key of its answer, with which it moves and is left out. */
  answer?: string;
  omitted?: boolean;
}

export const rowOf = (key: string, text: string, label?: string): Row => ({
  key,
  text,
  original: text,
  label,
});

export const proseKey = (entry: number): string => `${entry}`;

const proseRow = ({ id, prose = "" }: JournalEntryData): Row => ({
  ...rowOf(proseKey(id), prose),
  entry: id,
});

function recordPassage<Art>(entry: number, record: StoryRecord<Art>): StoryPassage<Art> {
  const { id, name, art, asks, dice, rows } = record;
  const key = `${entry}.${id}`;
  const isProse = !name && !rows.some(({ label }) => label);
  return {
    key,
    kind: asks ? "question" : isProse ? "prose" : "record",
    entry,
    name,
    art,
    rows: rows.map(({ id, text, label, tone }) => ({
      ...rowOf(`${key}.${id}`, text, label),
      tone,
    })),
    mark: dice && { dice, lines: [] },
  };
}

/** The question's lead is dropped if the passage above has just said the same. */
function questionPassage<Art>(
  { id, question }: JournalEntryData,
  above: StoryPassage<Art> | undefined,
  { wordingOf, leadLabelOf }: StorySource<Art>,
): StoryPassage<Art>[] {
  if (!question) return [];
  const key = `${id}.question`;
  const said = above?.kind === "record" ? [above.name, ...above.rows.map(({ text }) => text)] : [];
  const lead = question.lead && !said.join(", ").includes(question.lead) ? question.lead : "";
  const rows = [
    rowOf(`${key}.lead`, lead, leadLabelOf?.(question.id)),
    rowOf(key, wordingOf?.(question) ?? question.text),
  ];
  return [{ key, kind: "question", entry: id, rows: lead ? rows : rows.slice(1) }];
}

/** Ties each question to the prose right after it, and asks a question that spans passages only once. */
function withAnswers<Art>(passages: StoryPassage<Art>[]): StoryPassage<Art>[] {
  const textOf = (passage?: StoryPassage<Art>) => passage?.rows.at(-1)?.text.trim();
  const tied: StoryPassage<Art>[] = [];
  let asked: string | undefined;
  for (const [at, passage] of passages.entries()) {
    if (passage.kind === "record") asked = undefined;
    if (passage.kind === "question") {
      const next = passages[at + 1];
      const isOwn = next?.kind === "prose" && next.rows[0]?.entry === passage.entry;
      const isErased = isOwn && !textOf(next);
      if (isErased || textOf(passage) === asked) continue;
      asked = textOf(passage);
    }
    tied.push(passage);
  }
  return tied.map((passage, at) => {
    const next = tied[at + 1];
    const isAnswered = passage.kind === "question" && next?.kind === "prose" && textOf(next);
    return isAnswered ? { ...passage, answer: next.key } : passage;
  });
}

const isAbout = (
  { id, also }: { id: string; also?: string },
  { prose, question }: JournalEntryData,
) => prose !== undefined && !!question?.fate && [id, also].includes(question.fate);

const firstDice = (lines: Line[]): Face[] => lines.find(({ dice }) => dice)?.dice ?? [];

function chapterOf<Art>(part: Part, source: StorySource<Art>): StoryPassage<Art>[] {
  const { label, title, dice, opensAt } = source.headingOf(part);
  const key = `part.${part.id}`;
  const opening: Mark = { dice: dice ?? [], lines: [] };
  const passages: StoryPassage<Art>[] = [];
  let mark = opening;
  let passagesAbove = 0;
  for (const entry of part.entries) {
    const { id, prose, lines = [], move } = entry;
    if (id === opensAt) passagesAbove = passages.length;
    if (prose !== undefined) {
      if (source.ending?.fates.some((fate) => isAbout(fate, entry))) continue;
      passages.push(...questionPassage(entry, passages.at(-1), source));
      passages.push({ key: proseKey(id), kind: "prose", entry: id, rows: [proseRow(entry)] });
      continue;
    }
    const records = source.recordsOf(entry).map((record) => recordPassage(id, record));
    const own = records.find((record) => record.mark)?.mark;
    mark = own ?? mark;
    // Lines repeat a record's words, which must not show under another mark once it is left out.
    const isBookkeeping = !records.length && move && move.type !== CORRECTION;
    if (own || (isBookkeeping && lines !== source.ending?.lines)) mark.lines.push(...lines);
    // A move's question stands before any prose that the move holds.
    const firstProse = records.findIndex(({ kind }) => kind === "prose");
    const typed = firstProse < 0 ? [] : records.splice(firstProse);
    passages.push(...records);
    passages.push(...questionPassage(entry, passages.at(-1), source), ...typed);
    // What the game began with, before any move, stands above the first heading.
    if (!move && entry === part.entries[0]) passagesAbove = passages.length;
  }
  if (!dice) opening.dice = firstDice(opening.lines);
  const heading: StoryPassage<Art> = {
    key,
    kind: "heading",
    entry: opensAt ?? part.entries[0]?.id ?? 0,
    name: title ? label : undefined,
    rows: [rowOf(key, title || label)],
    mark: opening.dice.length ? opening : undefined,
  };
  const above = passages.splice(0, passagesAbove);
  return [...withAnswers(above), heading, ...withAnswers(passages)];
}

/** Every chapter's heading and passages. Blank prose is included, since it may be open for writing. */
export const bodyOf = <Art>({ journal }: Save, source: StorySource<Art>): StoryPassage<Art>[] =>
  partsOf(journal).flatMap((part) => chapterOf(part, source));

/** The last page: the verdict, then each fate with the player's sentences above its outcomes. */
export function endingOf<Art>(
  { journal }: Save,
  { ending }: StorySource<Art>,
): StoryPassage<Art>[] {
  if (!ending) return [];
  const { verdict, lines = [], fates } = ending;
  const entry = journal.at(-1)?.id ?? 0;
  const dice = lines.findLast((line) => line.dice)?.dice;
  const rows = [rowOf("end", verdict)];
  return [
    { key: "end", kind: "heading", entry, name: "The end", rows, mark: dice && { dice, lines } },
    ...fates.map((fate): StoryPassage<Art> => {
      const { id, name, art, outcomes } = fate;
      const key = `fate.${id}`;
      const answers = journal.filter((entry) => isAbout(fate, entry));
      const sentences = answers.length ? answers.map(proseRow) : [rowOf(key, "")];
      const rows = [...sentences, rowOf(`${key}.outcomes`, outcomes.join(" · "))];
      return { key, kind: "fate", entry, name, art, rows };
    }),
  ];
}
