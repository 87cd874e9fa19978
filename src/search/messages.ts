export interface Question {
  query: string;
  /** The id of the game whose book is open, which is preferred. Empty elsewhere. */
  open: string;
  /** Whether that game is being played, so that its rules come before any other game's. */
  playing?: boolean;
  /** The id of the only game to search, or empty for the whole site. */
  only: string;
}

export interface Hit {
  /** Below the base path. */
  address: string;
  title: string;
  chapter: string;
  game: string;
  /** The sentence that answers, in pieces. A marked piece is a word that was asked for. */
  sentence: [text: string, marked: boolean][];
}

/** `hits` is null if the index could not be loaded. */
export interface Answer {
  question: Question;
  hits: Hit[] | null;
}
