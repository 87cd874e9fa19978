import { SITE } from "#data/site.data.ts";
import { TITLES } from "#data/titles.data.ts";
import { isGameId, worldOf } from "#games.ts";
import { FILES } from "#search/files.ts";
import type { Answer, Hit, Question } from "#search/messages.ts";
import { url } from "#site.ts";
import { byId, closest, element, openDialog } from "./dom.ts";

const OPENER = "[data-open-search]";

const dialog = byId<HTMLDialogElement>("search");
const input = byId<HTMLInputElement>("search-query");
const status = byId("search-status");
const list = byId("search-results");
let worker: Worker | undefined;
/** Enter was pressed before the results came, so the first is opened when they do. */
let goToFirst = false;

function resultItem({ address, title, chapter, game, sentence }: Hit): HTMLLIElement {
  const info = TITLES[game];
  const place: string[] = [info?.shortName ?? SITE.name];
  if (chapter !== title && chapter !== info?.name) place.push(chapter);
  const where = element("small", place.join(" · "));
  where.className = "eyebrow";
  const words = sentence.map(([text, marked]) => (marked ? element("mark", text) : text));
  const link = element("a", where, element("b", title), element("span", ...words));
  link.href = url(address);
  // Mid-game, a section opens over the game.
  link.toggleAttribute("data-rule", isGameId(game) && address.includes("#"));
  if (info) link.dataset.world = worldOf(game);
  return element("li", link);
}

const currentQuestion = (): Question => ({
  query: input.value.trim(),
  open: document.documentElement.dataset.game ?? "",
  playing: "staged" in document.documentElement.dataset,
  only: dialog.querySelector<HTMLInputElement>(":checked")?.value ?? "",
});

function showStatus(text: string): void {
  status.textContent = text;
  // While there are results, only screen readers need the status.
  status.classList.toggle("sr-only", list.children.length > 0);
}

function search(): void {
  if (!worker) return;
  goToFirst = false;
  list.ariaBusy = "true";
  if (!list.children.length && currentQuestion().query) showStatus("Searching…");
  worker.postMessage(currentQuestion());
}

function showFailure(): void {
  worker?.terminate();
  worker = undefined;
  list.replaceChildren();
  showStatus("Search could not be loaded. Check your connection, then reload the page.");
}

function showAnswer({ data: { question, hits } }: MessageEvent<Answer>): void {
  if (!hits) return showFailure();
  const { query, only } = currentQuestion();
  if (query !== question.query || only !== question.only) return;
  list.replaceChildren(...hits.map(resultItem));
  list.ariaBusy = "false";
  showStatus(hits.length ? `${hits.length} found` : query && `Nothing found for “${query}”.`);
  if (goToFirst && dialog.open) list.querySelector("a")?.click();
}

/** Pagefind asks for its files one after another. This fills the cache with all at once. */
async function prefetch(): Promise<void> {
  const get = (file: string) => fetch(url(`pagefind/${file}`));
  const cache = async (file: string) => (await get(file)).blob();
  const parts = get(FILES.parts).then((list) => list.json() as Promise<string[]>);
  const index = parts.then((all) => Promise.all(all.map(cache)));
  await Promise.all([cache(FILES.script), cache(FILES.engine), index]);
}

function startWorker(): void {
  if (worker) return;
  // If the network is down, the worker says so.
  prefetch().catch(() => undefined);
  worker = new Worker(new URL("../search/worker.ts", import.meta.url), { type: "module" });
  worker.onerror = showFailure;
  worker.onmessage = showAnswer;
  search();
}

function open(): void {
  startWorker();
  openDialog(dialog);
  input.select();
}

/** On a layout with no Latin letters, K is the key where an English keyboard has it. */
const isK = ({ key, code }: KeyboardEvent) =>
  /^[a-z]$/i.test(key) ? key.toLowerCase() === "k" : code === "KeyK";

function isShortcut(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey) return isK(event) && !event.shiftKey && !event.altKey;
  return event.key === "/" && !closest(event, "input, textarea, select, [contenteditable]");
}

addEventListener("pointerdown", (event) => closest(event, OPENER) && startWorker());
addEventListener("click", (event) => closest(event, OPENER) && open());
addEventListener("keydown", (event) => {
  if (!isShortcut(event)) return;
  event.preventDefault();
  open();
});

dialog.oninput = search;
list.onclick = () => dialog.close();
dialog.onkeydown = (event) => {
  // Leave keys to an input method while it is composing. Safari reports that only as key code 229.
  if (event.isComposing || event.keyCode === 229) return;
  const stops = [input, ...list.querySelectorAll("a")];
  const offset = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (offset && !closest(event, "[type=radio]")) {
    event.preventDefault();
    stops.at((stops.findIndex((stop) => stop === event.target) + offset) % stops.length)?.focus();
  }
  if (event.key !== "Enter" || event.target !== input) return;
  event.preventDefault();
  if (list.ariaBusy === "true") goToFirst = true;
  else stops[1]?.click();
};
