import { parseHTML } from "linkedom";
import { unescape } from "node:querystring";

const INTERACTIVE =
  "[data-part~=tool], [data-unindexed]:not([data-part~=demo]), .screen-only, .needs-script, button, [role=status], script, style, link";

function rename(element: Element, tag: string): void {
  const renamed = element.ownerDocument.createElement(tag);
  for (const { name, value } of element.attributes) renamed.setAttribute(name, value);
  renamed.append(...element.childNodes);
  element.replaceWith(renamed);
}

/** Keeps what a demo tells: its label, its question and its static text. */
function tellDemo(demo: Element): void {
  const label = demo.querySelector("legend [data-part~=demo-static]")!;
  label.className = "eyebrow";
  demo.replaceChildren(label, ...demo.querySelectorAll(":scope > fieldset > p"));
  for (const part of [demo, ...demo.querySelectorAll("p")]) part.removeAttribute("class");
  for (const name of ["data-world", "data-theme", "data-unindexed"]) demo.removeAttribute(name);
  demo.setAttribute("data-part", "told-demo");
}

function makeStatic(body: Element): void {
  for (const wrapper of body.querySelectorAll("astro-island, astro-slot, h2 a"))
    wrapper.replaceWith(...wrapper.childNodes);
  // A heading, one paragraph and a tool are only an invitation to use the tool.
  for (const tool of body.querySelectorAll("section > [data-part~=tool]")) {
    const parts = [...tool.parentElement!.children].filter((part) => !part.matches(INTERACTIVE));
    if (parts.length <= 2) tool.parentElement!.remove();
  }
  for (const demo of body.querySelectorAll("[data-part~=demo]")) tellDemo(demo);
  for (const part of body.querySelectorAll(INTERACTIVE)) part.remove();
  // The rulings' own chapter gives the reasons, so they are not printed twice.
  for (const ruling of body.querySelectorAll("[data-part~=ruling]:has(summary)")) {
    if (!body.querySelector("[data-part~=ruling-entry]")) break;
    const summary = ruling.querySelector("summary")!;
    summary.querySelector("[aria-hidden]")?.remove();
    ruling.replaceChildren(...summary.childNodes);
    rename(ruling, "div");
  }
  for (const details of body.querySelectorAll("details")) details.setAttribute("open", "");
}

/** Gives each anchor its chapter's name, and points every link to one of them at this page. */
function linkWithin(body: Element): void {
  const anchors = new Map<string, string>();
  for (const chapter of body.querySelectorAll("[data-address]")) {
    const address = chapter.getAttribute("data-address")!;
    anchors.set(address, chapter.id);
    for (const target of chapter.querySelectorAll(":is(h1, h2, h3, h4, div, details, li, a)[id]")) {
      const id = `${chapter.id}--${target.id}`;
      anchors.set(`${address}#${target.id}`, id);
      target.id = id;
    }
    for (const link of chapter.querySelectorAll("a[href]")) {
      const to = new URL(link.getAttribute("href")!, `http://site.invalid${address}`);
      if (to.host === "site.invalid") link.setAttribute("href", to.pathname + to.search + to.hash);
    }
  }
  for (const link of body.querySelectorAll("a[href]")) {
    const href = link.getAttribute("href")!;
    const id = anchors.get(unescape(href));
    if (id) link.setAttribute("href", `#${id}`);
    // The contents do not list a section that was left out.
    else if (!href.startsWith("#")) link.closest("[data-part~=book-contents] li")?.remove();
  }
}

/**
 * Joins chapters into one static page. Each is an element whose `data-address` is its own page's
 * address, and whose title is an h1. Every heading moves down a level, below the book's title.
 */
export function asWholeBook(html: string): string {
  const { body } = parseHTML(`<html><body>${html}</body></html>`).document;
  makeStatic(body);
  linkWithin(body);
  for (const heading of body.querySelectorAll("h1, h2, h3, h4, h5"))
    rename(heading, `h${Number(heading.tagName[1]) + 1}`);
  return body.innerHTML;
}
