import { byId, closest, openDialog } from "./dom.ts";

const dialog = byId<HTMLDialogElement>("search");
let worker: Worker | undefined;

function load(): void {
  if (worker) return;
  // The worker and the dialog's own code are fetched side by side.
  const started = (worker = new Worker(new URL("../search/worker.ts", import.meta.url), {
    type: "module",
  }));
  const fail = () => {
    worker = undefined;
    byId("search-status").textContent =
      "Search could not be loaded. Check your connection, then reload the page.";
  };
  started.onerror = fail;
  import("./search-dialog.ts").then(({ connect }) => connect(started, fail), fail);
}

function open(): void {
  load();
  openDialog(dialog);
  byId<HTMLInputElement>("search-query").select();
}

byId("open-search").onpointerdown = load;
byId("open-search").onclick = open;
addEventListener("keydown", (event) => {
  const chord = event.ctrlKey || event.metaKey;
  if (chord ? event.key !== "k" : event.key !== "/" || closest(event, "input, textarea, select"))
    return;
  event.preventDefault();
  open();
});
