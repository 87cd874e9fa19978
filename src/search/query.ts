import { distance } from "fastest-levenshtein";

const STOP_WORDS = new Set(
  `a about after again also am an and any are as at be been before being but by can cant could
  did do does doesnt doing dont for from get gets go goes got had happen happens has have how i if im
  in into is it its just many may me mean means much my need no not of on one or our please s should
  so some than that the their them then there these they this to us use was we were what whats when
  where which who whom why will with work works would you your`.split(/\s+/),
);

/** Words that players use for one another. Each is searched with the rest of its row. */
const SYNONYMS = [
  "dice die d6",
  "start begin initial",
  "end finish endgame",
  "resolve resolution succeed success",
  "fail failure",
  "swap exchange trade",
  "odds chance probability",
  "burn burnt",
  "retry reattempt",
  "rival enemy villain antagonist opponent",
  "stake bet wager difficulty",
  "danger complication",
  "invoke invocation",
  "favor favour",
  "rumor rumour",
].map((row) => row.split(" "));

export const wordsOf = (text: string): string[] =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|['’]s\b|['’()]/gu, "")
    .replace(/\bre-/g, "re")
    .replace(/\b\d+d6\b/g, "d6")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

const stem = (word: string): string =>
  word.replace(/(?<=...)(ing|ed|es|s|e|ly)$/, "").replace(/(.)\1$/, "$1");

const swapsOf = (word: string): string[] =>
  [...word]
    .slice(1)
    .map((letter, at) => word.slice(0, at) + letter + word.charAt(at) + word.slice(at + 2));

function corrected(word: string, vocabulary: string[]): string[] {
  if (word.length < 4) return [];
  const swapped = swapsOf(word).filter((other) => vocabulary.includes(other));
  const within = (edits: number) =>
    vocabulary.filter((other) => other[0] === word[0] && distance(word, other) <= edits);
  return [swapped, within(1), word.length > 7 ? within(2) : []].find((found) => found.length) ?? [];
}

/**
 * Turns a question into groups of indexed words, any of which will do for that part of it.
 * Pagefind falls back to a prefix of an unknown word and returns junk, so it never sees one;
 * a question made mostly of unknown words gives no groups at all.
 */
export function termsOf(query: string, vocabulary: string[]): string[][] {
  const words = [...new Set(wordsOf(query.slice(0, 200)))].filter((word) => !STOP_WORDS.has(word));
  let doubt = 0;
  const groups = words.flatMap((word, at) => {
    const root = stem(word);
    const synonyms = SYNONYMS.find((row) => row.some((other) => stem(other) === root));
    const known = vocabulary.includes(word)
      ? word
      : vocabulary.find((other) => stem(other) === root);
    const beingTyped =
      at === words.length - 1 &&
      word.length > 1 &&
      vocabulary.some((other) => other.startsWith(word));
    if (known || synonyms || beingTyped) {
      if (known || synonyms) doubt--;
      const others = synonyms?.filter((other) => other !== known && vocabulary.includes(other));
      return [known ? [known, ...(others ?? [])] : (others ?? [word])];
    }
    const guesses = corrected(word, vocabulary).slice(0, 3);
    if (!guesses.length) doubt++;
    return guesses.length ? [guesses] : [];
  });
  return doubt > 0 ? [] : groups;
}
