import { byId, closest, openDialog } from "./dom.ts";
import { connect } from "./search-dialog.ts";

const OPENER = "[data-open-search]";

const dialog = byId<HTMLDialogElement>("search");
let worker: Worker | undefined;

function load(): void {
  if (worker) return;
  // The worker and the files that it will want are fetched side by side.
  document.head.append(byId<HTMLTemplateElement>("search-hints").content);
  const started = (worker = new Worker(new URL("../search/worker.ts", import.meta.url), {
    type: "module",
  }));
  const fail = () => {
    worker = undefined;
    started.terminate();
    byId("search-results").replaceChildren();
    byId("search-status").classList.remove("sr-only");
    byId("search-status").textContent =
      "Search could not be loaded. Check your connection, then reload the page.";
  };
  started.onerror = fail;
  connect(started, fail);
}

function open(): void {
  load();
  openDialog(dialog);
  byId<HTMLInputElement>("search-query").select();
}

/** On a layout with no Latin letters, K is the key where an English keyboard has it. */
const isK = ({ key, code }: KeyboardEvent) =>
  /^[a-z]$/i.test(key) ? key.toLowerCase() === "k" : code === "KeyK";

function isShortcut(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey) return isK(event) && !event.shiftKey && !event.altKey;
  return event.key === "/" && !closest(event, "input, textarea, select, [contenteditable]");
}

addEventListener("pointerdown", (event) => closest(event, OPENER) && load());
addEventListener("click", (event) => closest(event, OPENER) && open());
addEventListener("keydown", (event) => {
  if (!isShortcut(event)) return;
  event.preventDefault();
  open();
});
