import type { Passage, Vocabulary } from "./records.ts";

/** BM25's two constants, and the number of terms in a typical section. */
const SATURATION = 3;
const LENGTH_EFFECT = 0.3;
const TYPICAL_LENGTH = 170;

/** What each kind of evidence adds to a section's score, beside BM25 at a weight of 1. */
const WEIGHTS = { bestLine: 0.5, nextLine: 0.3, passage: 0.3, wordOrder: 0.15 };

const sum = (numbers: number[]): number => numbers.reduce((all, number) => all + number, 0);
const pairsOf = (terms: string[]): string[] =>
  terms.slice(1).map((term, at) => `${terms[at]} ${term}`);

/** How much a term tells: the fewer sections hold it, the more. */
export const rarityOf = (term: string, { sections, terms }: Vocabulary): number =>
  0.2 + Math.log((sections + 1) / ((terms[term] ?? 0) + 0.5));

export interface Verdict {
  score: number;
  /** Which passage answers best. It is never the title. */
  answer: number;
}

/** Returns a function that says how well a section answers `query`, and where. */
export function judgeFor(query: string[], vocabulary: Vocabulary) {
  const asked = [...new Set(query)];
  const weightOf = (terms: string[]) =>
    sum([...new Set(terms)].map((term) => rarityOf(term, vocabulary)));
  const whole = weightOf(asked);
  const sharedWith = (terms: string[]) => weightOf(asked.filter((term) => terms.includes(term)));

  /** How much the section as a whole is about these terms. */
  function bm25(terms: string[]): number {
    const half = SATURATION * (1 - LENGTH_EFFECT + (LENGTH_EFFECT * terms.length) / TYPICAL_LENGTH);
    const scores = asked.map((term) => {
      const count = terms.filter((other) => other === term).length;
      return (rarityOf(term, vocabulary) * count) / (count + half);
    });
    return sum(scores) / whole;
  }

  /** 1 for a line that asks the same thing; less if it lacks terms, or has others. */
  function likeness(line: string[]): number {
    const shared = sharedWith(line);
    return shared && (shared / whole) * Math.sqrt(shared / weightOf(line));
  }

  function bestLines(lines: string[][]): number {
    const [best = 0, next = 0] = lines.map(likeness).sort((a, b) => b - a);
    return WEIGHTS.bestLine * best + WEIGHTS.nextLine * next;
  }

  /** The share of neighbouring terms that are neighbours in the section too. */
  function wordOrder(lines: string[][]): number {
    const held = new Set(lines.flatMap(pairsOf));
    const weigh = (pairs: string[]) => sum(pairs.map((pair) => weightOf(pair.split(" "))));
    const pairs = pairsOf(query);
    return pairs.length && weigh(pairs.filter((pair) => held.has(pair))) / weigh(pairs);
  }

  return (passages: Passage[]): Verdict => {
    const lines = passages.flat();
    const coverage = passages.map((passage) => sharedWith(passage.flat()) / whole);
    const fits = passages
      .map((passage, at) => bestLines(passage) + WEIGHTS.passage * coverage[at]!)
      .slice(1);
    return {
      score:
        // The title counts twice.
        bm25([...lines[0]!, ...lines.flat()]) +
        bestLines(lines) +
        WEIGHTS.passage * Math.max(...coverage) +
        WEIGHTS.wordOrder * wordOrder(lines),
      answer: 1 + fits.indexOf(Math.max(...fits)),
    };
  };
}
