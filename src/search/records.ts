import { meaningfulWordsOf, termOf } from "./terms.ts";

/** A section's title and then its sentences, each followed by the questions that it answers. */
export type Answers = [sentence: string, ...questions: string[]][];

/**
 * One entry of the catalogue. Pagefind would fetch each section that it finds by itself, a round trip
 * after the search. Together they are small, so they come in one file, in the order of the index's sort key.
 */
export interface SectionRecord {
  /** Below the base path. */
  address: string;
  title: string;
  chapter: string;
  game: string;
  answers: Answers;
}

/** One sentence of a section: the terms of the sentence itself, then of each question it answers. */
export type Passage = string[][];

export interface Vocabulary {
  sections: number;
  /** In how many sections each term occurs. */
  terms: Map<string, number>;
  /** Every word as it is written, commonest first, to complete and correct what is typed. */
  words: string[];
}

function tally(words: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/** The passages of each section, and the vocabulary of them all. Working these out is quicker than fetching them. */
export function analyse(sections: SectionRecord[]): {
  passages: Passage[][];
  vocabulary: Vocabulary;
} {
  const written = sections.map(({ answers }) =>
    answers.map((lines) => lines.map(meaningfulWordsOf)),
  );
  const words = [...tally(written.flat(3))].sort((a, b) => b[1] - a[1]).map(([word]) => word);
  const termByWord = new Map(words.map((word) => [word, termOf(word)]));
  const passages = written.map((section) =>
    section.map((lines) => lines.map((line) => line.map((word) => termByWord.get(word)!))),
  );
  const terms = tally(passages.flatMap((section) => [...new Set(section.flat(2))]));
  return { passages, vocabulary: { sections: sections.length, terms, words } };
}
