import type { Hit } from "./messages.ts";

/** The part of a Pagefind result that is used here. */
export interface Match {
  id: string;
  score: number;
  /** The positions of the matching words in the section. */
  words: number[];
  data(): Promise<{
    raw_url: string;
    content: string;
    meta: Record<string, string>;
    filters: Record<string, string[]>;
  }>;
}

const EXCERPT_WORDS = 24;
/** A synonym counts for less than the word that was typed. */
const SYNONYM_WEIGHT = 0.7;
/** A result this far below the best is noise. */
const CUT_OFF = 0.15;

/**
 * Pagefind wants every word of a query to match, which a question in one's own words rarely does.
 * So each word is searched alone, and sections are ranked by their total and by how many they match.
 */
export function rank(groups: Match[][][]): Match[] {
  const found = new Map<string, Match & { groups: number }>();
  for (const alternatives of groups) {
    const best = new Map<string, Match>();
    alternatives.forEach((matches, at) => {
      for (const match of matches) {
        const other = best.get(match.id);
        const score = Math.max(match.score * (at ? SYNONYM_WEIGHT : 1), other?.score ?? 0);
        best.set(match.id, { ...match, score, words: [...match.words, ...(other?.words ?? [])] });
      }
    });
    for (const [id, match] of best) {
      const { score = 0, words = [], groups = 0 } = found.get(id) ?? {};
      found.set(id, {
        ...match,
        score: score + match.score,
        words: [...words, ...match.words],
        groups: groups + 1,
      });
    }
  }
  const ranked = [...found.values()]
    .map((match) => ({ ...match, score: match.score * match.groups }))
    .sort((a, b) => b.score - a.score);
  return ranked.filter(({ score }) => score >= (ranked[0]?.score ?? 0) * CUT_OFF);
}

/** The stretch of a section that holds the most different matching words. */
export function excerptOf(content: string, marks: number[]): Hit["excerpt"] {
  const words = content.split(/\s+/);
  const held = (from: number) =>
    new Set(
      marks
        .filter((at) => at >= from && at < from + EXCERPT_WORDS)
        .map((at) => words[at]?.slice(0, 3)),
    ).size;
  const start = marks
    .map((at) => Math.max(0, at - 5))
    .reduce((best, from) => (held(from) > held(best) ? from : best), 0);
  const excerpt: Hit["excerpt"] = words
    .slice(start, start + EXCERPT_WORDS)
    .map((word, at) => [word, marks.includes(start + at)]);
  if (start) excerpt.unshift(["…", false]);
  if (start + EXCERPT_WORDS < words.length) excerpt.push(["…", false]);
  return excerpt;
}
