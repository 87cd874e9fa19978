import type { Answer, Hit, Question } from "../search/messages.ts";
import { GAMES, type GameId } from "../games.ts";
import { byId, closest, element } from "./dom.ts";

function row({ url, title, chapter, game, excerpt }: Hit): HTMLLIElement {
  const book = GAMES[game as GameId]?.name ?? "Two Midnights";
  const link = element(
    "a",
    element(
      "small",
      [...new Set([book, chapter])].filter((name) => name === book || name !== title).join(" · "),
    ),
    element("b", title),
    element(
      "span",
      ...excerpt.flatMap(([word, marked]) => [marked ? element("mark", word) : word, " "]),
    ),
  );
  link.href = url;
  link.toggleAttribute("data-rule", url.includes("#") && game in GAMES);
  return element("li", link);
}

export function connect(worker: Worker, fail: () => void): void {
  const dialog = byId<HTMLDialogElement>("search");
  const input = byId<HTMLInputElement>("search-query");
  const [status, list] = [byId("search-status"), byId("search-results")];
  const asked = (): Question => ({
    query: input.value.trim(),
    game: dialog.querySelector<HTMLInputElement>(":checked")?.value ?? "",
  });
  let goToFirst = false;

  function ask(): void {
    goToFirst = false;
    list.ariaBusy = "true";
    if (!list.children.length && asked().query) status.textContent = "Searching…";
    worker.postMessage(asked());
  }

  worker.onmessage = ({ data: { query, game, hits } }: MessageEvent<Answer>) => {
    if (!hits) return fail();
    if (query !== asked().query || game !== asked().game) return;
    list.replaceChildren(...hits.map(row));
    list.ariaBusy = "false";
    status.textContent = hits.length
      ? `${hits.length} found`
      : query && `Nothing found for “${query}”.`;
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
