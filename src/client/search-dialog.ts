import { GAMES, type GameId } from "#games.ts";
import type { Answer, Hit, Question } from "#search/messages.ts";
import { url } from "#site.ts";
import { byId, closest, element } from "./dom.ts";

function row({ address, title, chapter, game, sentence }: Hit): HTMLLIElement {
  const book = GAMES[game as GameId];
  const place: string[] = [book?.shortName ?? "Two Midnights"];
  if (chapter !== title && chapter !== book?.name) place.push(chapter);
  const where = element("small", place.join(" · "));
  where.className = "eyebrow";
  const words = sentence.map(([text, marked]) => (marked ? element("mark", text) : text));
  const link = element("a", where, element("b", title), element("span", ...words));
  link.href = url(address);
  // Mid-game, a section opens over the game.
  link.toggleAttribute("data-rule", !!book && address.includes("#"));
  if (book) link.dataset.world = book.world;
  return element("li", link);
}

export function connect(worker: Worker, fail: () => void): void {
  const dialog = byId<HTMLDialogElement>("search");
  const input = byId<HTMLInputElement>("search-query");
  const [status, list] = [byId("search-status"), byId("search-results")];
  const asked = (): Question => ({
    query: input.value.trim(),
    open: document.documentElement.dataset.game ?? "",
    only: dialog.querySelector<HTMLInputElement>(":checked")?.value ?? "",
  });
  let goToFirst = false;

  function say(text: string): void {
    status.textContent = text;
    // Results speak for themselves, to those who can see them.
    status.classList.toggle("sr-only", list.children.length > 0);
  }

  function ask(): void {
    goToFirst = false;
    list.ariaBusy = "true";
    if (!list.children.length && asked().query) say("Searching…");
    worker.postMessage(asked());
  }

  worker.onmessage = ({ data: { question, hits } }: MessageEvent<Answer>) => {
    if (!hits) return fail();
    const { query, only } = question;
    if (query !== asked().query || only !== asked().only) return;
    list.replaceChildren(...hits.map(row));
    list.ariaBusy = "false";
    say(hits.length ? `${hits.length} found` : query && `Nothing found for “${query}”.`);
    if (goToFirst) list.querySelector("a")?.click();
  };

  dialog.oninput = ask;
  list.onclick = () => dialog.close();
  dialog.onkeydown = (event) => {
    // These keys belong to the input method. Safari ends composing first, and leaves only the code.
    if (event.isComposing || event.keyCode === 229) return;
    const stops = [input, ...list.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && !closest(event, "[type=radio]")) {
      event.preventDefault();
      stops.at((stops.findIndex((stop) => stop === event.target) + step) % stops.length)?.focus();
    }
    if (event.key !== "Enter" || event.target !== input) return;
    event.preventDefault();
    if (list.ariaBusy === "true") goToFirst = true;
    else stops[1]?.click();
  };
  ask();
}
