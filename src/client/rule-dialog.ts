import { byId, closest, openDialog } from "./dom.ts";

const dialog = byId<HTMLDialogElement>("rule");
const [body, chapter] = [byId("rule-text"), byId<HTMLAnchorElement>("rule-chapter")];

/** Shows one section of the book, as the book has it, over the game. */
async function show({ href, pathname, hash }: HTMLAnchorElement): Promise<void> {
  chapter.href = href;
  body.textContent = "Finding the page…";
  openDialog(dialog);
  try {
    // Only the chapter's body is parsed: its head holds styles that this page's policy would refuse.
    const html = (await (await fetch(pathname)).text()).replace(
      /^[^]*?<main|<(style|script)[^]*?<\/\1>/g,
      (part) => (part.endsWith("<main") ? "<main" : ""),
    );
    const section = new DOMParser()
      .parseFromString(html, "text/html")
      .getElementById(hash.slice(1))
      ?.closest("section");
    if (!section) throw new Error("No such section.");
    for (const control of section.querySelectorAll("[data-unindexed]")) control.remove();
    for (const wrapper of section.querySelectorAll("astro-island, h2 a"))
      wrapper.replaceWith(...wrapper.childNodes);
    for (const link of section.querySelectorAll("a")) {
      link.href = new URL(link.getAttribute("href") ?? "", href).href;
      link.target = "_blank";
    }
    body.replaceChildren(section);
  } catch {
    body.textContent = "This rule could not be loaded. Check your connection, and try again.";
  }
}

addEventListener("click", (event) => {
  const link = closest<HTMLAnchorElement>(event, "a[data-rule]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  void show(link);
});
