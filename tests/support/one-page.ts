import { PAGES, visit } from "./browser.ts";

/** Runs in the browser: one page that holds each distinct island of the given pages, as built. */
async function gather(paths) {
  const pages = await Promise.all(
    paths.map(async (path) =>
      new DOMParser().parseFromString(await (await fetch(path)).text(), "text/html"),
    ),
  );
  const all = (selector) => pages.flatMap((page) => [...page.querySelectorAll(selector)]);
  const distinct = (elements, keyOf = (element) => element.outerHTML) =>
    [...new Map(elements.map((element) => [keyOf(element), element.outerHTML])).values()].join("");
  const islands = all("astro-island");
  for (const island of islands) island.setAttribute("client", "load");
  const kindOf = (island) =>
    ["component-url", "component-export", "props"].map((name) => island.getAttribute(name)).join();
  return `<!doctype html>
    <html lang="en" data-script data-world="${pages[0].documentElement.dataset.world}">
      <meta charset="utf-8"><link rel="icon" href="favicon.svg">
      ${distinct(all("link[rel=stylesheet], style, body script:not([type])"))}
      <main>${distinct(islands, kindOf)}</main>
    </html>`;
}

/** Opens a page that holds every island of a game, from the site's own bundles. */
export async function visitEveryIsland(page, game) {
  // It is gathered on an empty page, because a real one's policy refuses the others' styles.
  let body = '<link rel="icon" href="favicon.svg">';
  await page.route("**/every-island", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("every-island");
  const paths = PAGES.filter((path) => path.startsWith(game));
  body = await page.evaluate(gather, paths);
  await visit(page, "every-island");
}
