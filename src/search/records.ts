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

/** A section as Pagefind stores it. Its first passage is its title. */
export interface SectionRecord {
  url: string;
  content: string;
  meta: {
    title: string;
    chapter: string;
    game: string;
    /** The sentences as they are shown, one a line, in the order of their passages. */
    sentences: string;
  };
}

export const contentOf = (passages: Passage[]): string =>
  passages.map((lines) => lines.map((terms) => terms.join(" ")).join(" , ")).join(" ; ");

export const passagesOf = (content: string): Passage[] =>
  content.split(";").map((passage) => passage.split(",").map((line) => line.match(/\S+/g) ?? []));
