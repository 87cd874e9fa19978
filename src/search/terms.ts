import { IRREGULAR, PHRASES, SYNONYMS } from "./synonyms.ts";

/** Only words that mean nothing in either game. "I", "need", "want", "out" and "one" all do. */
const FILLERS = new Set(
  `a an the of to is are am be been being was were do does did doing it its this that these those
  there and or so just please exactly actually really then as my our your their we you they them
  has have had will would could should shall may might can`.split(/\s+/),
);

const PHRASE = new RegExp(`\\b(${Object.keys(PHRASES).join("|")})\\b`, "g");

export const wordsOf = (text: string): string[] =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|['’](s|re)\b|['’()]/gu, "")
    .replace(/\bre-/g, "re")
    .replace(/\b\d+d6\b/g, "$& d6")
    .replace(/\b(what|who|how|where)s\b/g, "$1")
    .replace(PHRASE, (phrase) => PHRASES[phrase as keyof typeof PHRASES])
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Strips inflections only, so that "Lover" stays apart from "love" and "Action" from "act". */
const stem = (word: string): string =>
  word
    .replace(/(?<=..)ie[sd]$/, "y")
    .replace(/(?<=..[^su])s$/, "")
    .replace(/(?<=[aeiouy].*)(ing|(?<!e)ed|(?<=....)ly)$/, "")
    .replace(/(?<=...)e$/, "")
    .replace(/(?<=..)([^\ds])\1$/, "$1");

const byFirstWord = (rows: string[], read: (word: string) => string) =>
  new Map(
    rows.flatMap((row) => {
      const words = row.split(" ").map(read);
      return words.map((word) => [word, words[0]!]);
    }),
  );

const BASE_FORMS = byFirstWord(IRREGULAR, (word) => word);
const rootOf = (word: string): string => stem(BASE_FORMS.get(word) ?? word);
const COMMON_TERMS = byFirstWord(SYNONYMS, rootOf);

export const isFiller = (word: string): boolean => FILLERS.has(word);

/** What a word is indexed and searched as: the same for all its forms and synonyms. */
export const termOf = (word: string): string => COMMON_TERMS.get(rootOf(word)) ?? rootOf(word);

export const meaningfulWordsOf = (text: string): string[] =>
  wordsOf(text).filter((word) => !isFiller(word));

export const termsOf = (text: string): string[] => meaningfulWordsOf(text).map(termOf);
