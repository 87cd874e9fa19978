export interface Manifest {
  /** Every indexed word, separated by spaces. */
  words: string;
}

export interface Question {
  query: string;
  /** A game's id, or empty for the whole site. */
  game: string;
}

export interface Hit {
  url: string;
  title: string;
  chapter: string;
  game: string;
  excerpt: [word: string, marked: boolean][];
}

/** `hits` is null if the index could not be loaded. */
export type Answer = Question & { hits: Hit[] | null };
