import type { Passage, Vocabulary } from "./records.ts";

/** BM25's two constants, and the number of terms in a typical section. */
const SATURATION = 3;
const LENGTH_EFFECT = 0.3;
const TYPICAL_LENGTH = 170;

/** What each kind of evidence adds to a section's score, beside BM25 at a weight of 1. */
const WEIGHTS = { bestSentence: 0.5, nextSentence: 0.3, passage: 0.3, wordOrder: 0.15 };

const sum = (numbers: number[]): number => numbers.reduce((all, number) => all + number, 0);
const pairsOf = (terms: string[]): string[] =>
  terms.slice(1).map((term, index) => `${terms[index]} ${term}`);

/** Inverse document frequency: the fewer sections contain the term, the higher it is. */
export const rarityOf = (term: string, { sections, terms }: Vocabulary): number =>
  0.2 + Math.log((sections + 1) / ((terms.get(term) ?? 0) + 0.5));

interface SectionScore {
  score: number;
  /** Which passage answers best. It is never the title. */
  answer: number;
}

/** Returns a function that says how well a section answers `query`, and where. */
export function scorerFor(query: string[], vocabulary: Vocabulary) {
  const queryTerms = [...new Set(query)];
  const weightOf = (terms: string[]) =>
    sum([...new Set(terms)].map((term) => rarityOf(term, vocabulary)));
  const queryWeight = weightOf(queryTerms);
  const sharedWith = (terms: string[]) =>
    weightOf(queryTerms.filter((term) => terms.includes(term)));

  /** How much the section as a whole is about these terms. */
  function bm25(terms: string[]): number {
    const half = SATURATION * (1 - LENGTH_EFFECT + (LENGTH_EFFECT * terms.length) / TYPICAL_LENGTH);
    const scores = queryTerms.map((term) => {
      const count = terms.filter((other) => other === term).length;
      return (rarityOf(term, vocabulary) * count) / (count + half);
    });
    return sum(scores) / queryWeight;
  }

  /** 1 for a sentence or question with exactly the query's terms; less if it lacks some, or has others. */
  function similarity(sentence: string[]): number {
    const shared = sharedWith(sentence);
    return shared && (shared / queryWeight) * Math.sqrt(shared / weightOf(sentence));
  }

  function bestSentences(sentences: string[][]): number {
    const [best = 0, next = 0] = sentences.map(similarity).sort((a, b) => b - a);
    return WEIGHTS.bestSentence * best + WEIGHTS.nextSentence * next;
  }

  /** The share of neighbouring terms that are neighbours in the section too. */
  function wordOrder(sentences: string[][]): number {
    const present = new Set(sentences.flatMap(pairsOf));
    const weigh = (pairs: string[]) => sum(pairs.map((pair) => weightOf(pair.split(" "))));
    const pairs = pairsOf(query);
    return pairs.length && weigh(pairs.filter((pair) => present.has(pair))) / weigh(pairs);
  }

  return (passages: Passage[]): SectionScore => {
    const sentences = passages.flat();
    const coverage = passages.map((passage) => sharedWith(passage.flat()) / queryWeight);
    const fits = passages
      .map((passage, index) => bestSentences(passage) + WEIGHTS.passage * coverage[index]!)
      .slice(1);
    return {
      score:
        // The title counts twice.
        bm25([...sentences[0]!, ...sentences.flat()]) +
        bestSentences(sentences) +
        WEIGHTS.passage * Math.max(...coverage) +
        WEIGHTS.wordOrder * wordOrder(sentences),
      answer: 1 + fits.indexOf(Math.max(...fits)),
    };
  };
}
