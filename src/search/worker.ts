import { url } from "../site.ts";
import type { Answer, Hit, Manifest, Question } from "./messages.ts";
import { termsOf } from "./query.ts";
import { excerptOf, rank, type Match } from "./ranking.ts";

interface Pagefind {
  options(options: object): Promise<void>;
  init(): Promise<void>;
  search(term: string, options: object): Promise<{ results: Match[] }>;
}

const FOLDER = url("pagefind/");
const MOST_HITS = 6;

async function start(): Promise<{ pagefind: Pagefind; vocabulary: string[] }> {
  const loading = import(/* @vite-ignore */ `${FOLDER}pagefind.js`) as Promise<Pagefind>;
  const listing = fetch(`${FOLDER}words.json`).then(async (response) => {
    const { words } = (await response.json()) as Manifest;
    return words.split(" ");
  });
  const [pagefind, vocabulary] = await Promise.all([loading, listing]);
  await pagefind.options({
    basePath: FOLDER,
    baseUrl: url(),
    noWorker: true,
    ranking: {
      pageLength: 0.4,
      termSimilarity: 4,
      metaWeights: { title: 3, asks: 3, defines: 2.5, chapter: 0.5 },
    },
  });
  await pagefind.init();
  return { pagefind, vocabulary };
}

const started = start();
// A failure is reported with the first answer.
started.catch(() => undefined);

async function find({ query, game }: Question): Promise<Hit[]> {
  const { pagefind, vocabulary } = await started;
  const matching = async (term: string) =>
    (await pagefind.search(term, game ? { filters: { game } } : {})).results;
  const groups = await Promise.all(
    termsOf(query, vocabulary).map((terms) => Promise.all(terms.map(matching))),
  );
  return Promise.all(
    rank(groups)
      .slice(0, MOST_HITS)
      .map(async (match) => {
        const { raw_url, content, meta, filters } = await match.data();
        const { title = "", chapter = "" } = meta;
        return {
          url: url(raw_url.slice(1)),
          title,
          chapter,
          game: filters.game?.[0] ?? "",
          excerpt: excerptOf(content, match.words),
        };
      }),
  );
}

self.addEventListener("message", async ({ data }: MessageEvent<Question>) => {
  const answer: Answer = { ...data, hits: await find(data).catch(() => null) };
  self.postMessage(answer);
});
