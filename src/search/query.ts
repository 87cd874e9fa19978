import { distance } from "fastest-levenshtein";
import { GAME_IDS, GAMES } from "#games.ts";
import type { Vocabulary } from "./records.ts";
import { isFiller, termOf, termsOf, wordsOf } from "./terms.ts";

const LONGEST_QUERY = 200;

const swapsOf = (word: string): string[] =>
  [...word]
    .slice(1)
    .map(
      (letter, index) => word.slice(0, index) + letter + word.charAt(index) + word.slice(index + 2),
    );

function corrected(word: string, words: string[]): string | undefined {
  if (word.length < 4) return undefined;
  const swaps = swapsOf(word);
  const within = (edits: number) =>
    words.find((other) => other[0] === word[0] && distance(word, other) <= edits);
  return (
    words.find((other) => swaps.includes(other)) ??
    (word.length > 4 ? within(1) : undefined) ??
    (word.length > 7 ? within(2) : undefined)
  );
}

/** The game that a question names, if any, and the rest of the question. */
export function namedGame(query: string): { game: string; rest: string } {
  for (const game of GAME_IDS) {
    const name = new RegExp(`(\\bin )?\\b(${GAMES[game].name}|${GAMES[game].shortName})\\b`, "i");
    if (!name.test(query)) continue;
    const rest = query.replace(name, " ");
    // "What is Six Hours?" is about the name itself.
    return { game, rest: termsOf(rest).length > 1 ? rest : query };
  }
  return { game: "", rest: query };
}

/**
 * The indexed terms of a question, in order, with its typos corrected and its last word completed.
 * A question made mostly of unknown words has none, since whatever it matched would be junk.
 */
export function queryTerms(query: string, { terms, words }: Vocabulary): string[] {
  const all = wordsOf(query.slice(0, LONGEST_QUERY));
  // A filler on its own may be the start of a word: "can", of "cancel".
  const typed = all.length > 1 ? all.filter((word) => !isFiller(word)) : all;
  const isKnown = (word: string) => terms.has(termOf(word));
  const recognised = typed.flatMap((word, index) => {
    if (isKnown(word)) return word;
    const beingTyped = index === typed.length - 1 && word.length > 1;
    const completed = beingTyped ? words.find((other) => other.startsWith(word)) : undefined;
    return completed ?? corrected(word, words) ?? [];
  });
  const unknown = typed.length - recognised.length;
  return unknown > typed.filter(isKnown).length ? [] : recognised.map(termOf);
}
