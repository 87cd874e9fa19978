import { parseHTML } from "linkedom";

/**
 * A chapter's sections as they are shown over a game: with no demos, controls or scripts, and with
 * links that open in the dialog or in a new tab. `chapters` holds the path of every chapter, `path` among them.
 */
export function plainSections(html: string, path: string, chapters: string[]): string {
  const { body } = parseHTML(`<html><body>${html}</body></html>`).document;
  for (const part of body.querySelectorAll("[data-unindexed], script, style, link")) part.remove();
  for (const wrapper of body.querySelectorAll("astro-island, astro-slot, h2 a"))
    wrapper.replaceWith(...wrapper.childNodes);
  for (const link of body.querySelectorAll("a[href]")) {
    const href = link.getAttribute("href")!.replace(/^#/, `${path}#`);
    link.setAttribute("href", href);
    if (chapters.some((chapter) => href.startsWith(`${chapter}#`)))
      link.setAttribute("data-rule", "");
    else link.setAttribute("target", "_blank");
  }
  return body.innerHTML;
}
