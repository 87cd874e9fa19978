// Pagefind's WebAssembly runs here, where it cannot hold up typing and the page's policy can stay strict.
import { url } from "#site.ts";
import { FILES } from "./files.ts";
import { openFinder } from "./finder.ts";
import type { Answer, Question } from "./messages.ts";

const FOLDER = url("pagefind/");
const opening = openFinder(import(/* @vite-ignore */ FOLDER + FILES.script), FOLDER).catch(
  () => undefined,
);
let latest: Question;

self.addEventListener("message", async ({ data: question }: MessageEvent<Question>) => {
  latest = question;
  const find = await opening;
  if (question !== latest) return;
  const answer: Answer = { question, hits: (await find?.(question).catch(() => null)) ?? null };
  self.postMessage(answer);
});
