// Pagefind's WebAssembly runs here, where it cannot hold up typing and the page's policy can stay strict.
import { url } from "#site.ts";
import { openFinder } from "./finder.ts";
import type { Answer, Question } from "./messages.ts";

const FOLDER = url("pagefind/");
const opening = openFinder(import(/* @vite-ignore */ `${FOLDER}pagefind.js`), FOLDER).catch(
  () => undefined,
);
let latest: Question;

/** Pagefind fetches its files one after another. Fetching them all at once first fills the cache. */
async function fetchParts(): Promise<void> {
  const parts: string[] = await (await fetch(`${FOLDER}parts.json`)).json();
  await Promise.all(parts.map(async (part) => (await fetch(FOLDER + part)).blob()));
}
// If the network is down, the search itself says so.
fetchParts().catch(() => undefined);

self.addEventListener("message", async ({ data: question }: MessageEvent<Question>) => {
  latest = question;
  const find = await opening;
  if (question !== latest) return;
  const answer: Answer = { question, hits: (await find?.(question).catch(() => null)) ?? null };
  self.postMessage(answer);
});
