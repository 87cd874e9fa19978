import { FILES } from "./files.ts";
import type { Hit, Question } from "./messages.ts";
import { namedGame, queryTerms } from "./query.ts";
import { scorerFor, rarityOf } from "./ranking.ts";
import { analyse, type SectionRecord } from "./records.ts";
import { termsOf } from "./terms.ts";

/** The part of Pagefind's API that is used here. */
export interface Pagefind {
  options(options: object): Promise<void>;
  init(): Promise<void>;
  search(term: string | null, options?: object): Promise<{ results: Match[] }>;
}

interface Match {
  id: string;
  score: number;
}

/** How many of Pagefind's best sections are ranked again by `ranking.ts`. */
const CANDIDATES = 12;
const MOST_HITS = 5;
const OPEN_BOOK_FACTOR = 1.7;
/** A result below this share of the best score is noise. */
const CUT_OFF = 0.3;
/** A term commoner than this is not worth marking in an answer. */
const MARKED_RARITY = 1.2;

const byScore = (a: { score: number }, b: { score: number }) => b.score - a.score;

/** Pagefind needs every word to match, which is rare for a question. So each term is searched alone. */
async function matchesOfAny(pagefind: Pagefind, terms: string[]): Promise<Match[]> {
  const found = new Map<string, Match>();
  const searches = await Promise.all([...new Set(terms)].map((term) => pagefind.search(term)));
  for (const match of searches.flatMap(({ results }) => results))
    found.set(match.id, { ...match, score: match.score + (found.get(match.id)?.score ?? 0) });
  return [...found.values()];
}

const marked = (sentence: string, terms: string[]): Hit["sentence"] =>
  sentence
    .split(/([\p{L}\p{N}’']+)/u)
    .map((piece) => [piece, termsOf(piece).some((term) => terms.includes(term))]);

/** Starts search on the index in `folder`. It needs no page, so it runs in Node too. */
export async function openFinder(loading: Promise<Pagefind>, folder: string) {
  const starting = loading.then(async (pagefind) => {
    await pagefind.options({
      basePath: folder,
      noWorker: true,
      // Terms are stemmed already, so a longer word is no match.
      ranking: { pageLength: 0.3, termSaturation: 2, termSimilarity: 10 },
    });
    await pagefind.init();
    return { pagefind, everything: await pagefind.search(null, { sort: { at: "asc" } }) };
  });
  const reading = fetch(folder + FILES.catalogue).then(async (file) => {
    const sections: SectionRecord[] = await file.json();
    return { sections, ...analyse(sections) };
  });
  const [{ pagefind, everything }, catalogue] = await Promise.all([starting, reading]);
  const { sections, passages, vocabulary } = catalogue;
  const byId = new Map(
    everything.results.map(({ id }, at) => [id, { ...sections[at]!, passages: passages[at]! }]),
  );

  return async function find({ query, open, playing, only }: Question): Promise<Hit[]> {
    const named = namedGame(query);
    const terms = queryTerms(named.rest, vocabulary);
    const preferred = only || named.game || open;
    const factorOf = (game: string) =>
      preferred && game === preferred ? OPEN_BOOK_FACTOR : only ? 0 : 1;
    const candidates = (await matchesOfAny(pagefind, terms))
      .map(({ id, score }) => {
        const section = byId.get(id)!;
        return { section, score: score * factorOf(section.game) };
      })
      .filter(({ score }) => score > 0)
      .sort(byScore)
      .slice(0, CANDIDATES);

    const scoreSection = scorerFor(terms, vocabulary);
    const ranked = candidates
      .map(({ section }) => {
        const { score, answer } = scoreSection(section.passages);
        return { section, answer, score: score * factorOf(section.game) };
      })
      .sort(byScore);

    const isOtherGame = (game: string) => !!playing && !!game && game !== preferred;
    const rareTerms = terms.filter((term) => rarityOf(term, vocabulary) > MARKED_RARITY);
    return ranked
      .filter(({ score }) => score > ranked[0]!.score * CUT_OFF)
      .sort((a, b) => Number(isOtherGame(a.section.game)) - Number(isOtherGame(b.section.game)))
      .slice(0, MOST_HITS)
      .map(({ section: { address, title, chapter, game, answers }, answer }) => ({
        address,
        title,
        chapter,
        game,
        sentence: marked(answers[answer]?.[0] ?? "", rareTerms),
      }));
  };
}
