/** One sentence of a section: the terms of the sentence itself, then of each question it answers. */
export type Passage = string[][];

/** What the build knows of the whole index. */
export interface Vocabulary {
  sections: number;
  /** In how many sections each term occurs. */
  terms: Record<string, number>;
  /** Every word as it is written, commonest first, to complete and correct what is typed. */
  words: string[];
}

export interface SectionRecord {
  /** Below the base path. */
  address: string;
  title: string;
  chapter: string;
  game: string;
  /** Its passages, as Pagefind indexes them. The first is its title. */
  content: string;
  /** The sentences as they are shown, in the order of their passages. */
  sentences: string[];
}

/**
 * Pagefind would fetch each section that it finds by itself, a round trip after the search.
 * All of them together are small, so they come in one file, in the order of the index's sort key.
 */
export interface Catalogue {
  vocabulary: Vocabulary;
  sections: SectionRecord[];
}

export const contentOf = (passages: Passage[]): string =>
  passages.map((sentences) => sentences.map((terms) => terms.join(" ")).join(" , ")).join(" ; ");

export const passagesOf = (content: string): Passage[] =>
  content
    .split(";")
    .map((passage) => passage.split(",").map((sentence) => sentence.match(/\S+/g) ?? []));
