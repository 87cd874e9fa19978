import { url } from "#site.ts";
import { byId, closest, openDialog } from "./dom.ts";

const dialog = byId<HTMLDialogElement>("rule");
const body = byId("rule-text");
const chapterLink = byId<HTMLAnchorElement>("rule-chapter");

async function sectionAt({ pathname, hash }: URL): Promise<Element | null | undefined> {
  const [game, ...rest] = pathname.slice(url().length).split("/");
  const response = await fetch(url([game, "partials", ...rest].join("/")));
  if (!response.ok) return null;
  const chapter = new DOMParser().parseFromString(await response.text(), "text/html");
  // A player who looks a rule up wants all of it.
  for (const aside of chapter.querySelectorAll("[data-part~=aside]"))
    aside.setAttribute("open", "");
  return chapter.getElementById(hash.slice(1))?.closest("section");
}

/** Shows one section of the book over the game. */
async function show(href: string): Promise<void> {
  chapterLink.href = href;
  body.textContent = "Finding the page…";
  // Reopening puts it above any other open dialog.
  dialog.close();
  openDialog(dialog);
  const shown = await sectionAt(new URL(href)).then(
    (section) => section ?? "This rule cannot be shown here. Open its chapter instead.",
    () => "This rule could not be loaded. Check your connection, and try again.",
  );
  if (chapterLink.href === href) body.replaceChildren(shown);
}

addEventListener("click", (event) => {
  const link = closest<HTMLAnchorElement>(event, "a[data-rule]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  void show(link.href);
});
