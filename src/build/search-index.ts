import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import * as pagefind from "pagefind";
import { parse } from "yaml";
import type { Manifest } from "../search/messages.ts";
import { wordsOf } from "../search/query.ts";
import type { Page } from "./pages.ts";

const ASKS = "content/search.yaml";
/** Pagefind also emits interfaces and a worker of its own, which our dialog never loads. */
const NEEDED = /^(pagefind\.js|pagefind-entry\.json|wasm\.en\.pagefind|.*\.pf_\w+)$/;

interface Section {
  address: string;
  title: string;
  text: string;
}

function textOf(element: Element): string {
  const copy = element.cloneNode(true) as Element;
  for (const part of copy.querySelectorAll(
    "[data-unindexed], [data-label], section, h1, h2[id], nav, svg, script, style, noscript, thead, .sr-only",
  ))
    part.remove();
  for (const block of copy.querySelectorAll(
    "p, li, td, th, caption, figcaption, h2, h3, dt, dd, br, small",
  ))
    block.after(" ");
  return (copy.textContent ?? "").replace(/\s+/g, " ").trim();
}

/** A page's opening, then each of its sections, as a record of its own. */
function sectionsOf({ path, document }: Page): Section[] {
  const main = document.querySelector("main[data-search]");
  if (!main) return [];
  const title = main.querySelector("h1")?.textContent?.trim() ?? "";
  const description =
    document.querySelector("meta[name=description]")?.getAttribute("content") ?? "";
  if (main.getAttribute("data-search") === "page")
    return [{ address: path, title, text: description }];
  return [
    { address: path, title, text: textOf(main) || description },
    ...[...main.querySelectorAll("section > h2[id]")].map((heading) => ({
      address: `${path}#${heading.id}`,
      title: heading.textContent?.trim() ?? "",
      text: textOf(heading.parentElement as Element),
    })),
  ];
}

export async function writeSearchIndex(pages: Page[], dist: string): Promise<void> {
  const asks = new Map(
    Object.entries(parse(await readFile(ASKS, "utf8")) as Record<string, string>),
  );
  const { index, errors } = await pagefind.createIndex({ forceLanguage: "en" });
  if (!index) throw new Error(`Pagefind did not start: ${errors.join(" ")}`);
  const words = new Set<string>();
  for (const page of pages) {
    const sections = sectionsOf(page);
    const game = page.document.documentElement.getAttribute("data-game") ?? "site";
    for (const { address, title, text } of sections) {
      const asked = asks.get(address) ?? "";
      asks.delete(address);
      for (const word of wordsOf(`${title} ${asked} ${text}`)) words.add(word);
      const added = await index.addCustomRecord({
        url: `/${address}`,
        content: text,
        language: "en",
        meta: {
          title,
          asks: asked,
          chapter: sections[0]?.title ?? "",
        },
        filters: { game: [game] },
      });
      if (added.errors.length)
        throw new Error(`/${address} could not be indexed: ${added.errors.join(" ")}`);
    }
  }
  if (asks.size)
    throw new Error(`${ASKS} names sections that do not exist: ${[...asks.keys()].join(", ")}`);

  const files = (await index.getFiles()).files.filter(({ path }) => NEEDED.test(path));
  await pagefind.close();
  const manifest: Manifest = {
    words: [...words].sort().join(" "),
  };
  for (const { path, content } of [
    ...files,
    { path: "words.json", content: JSON.stringify(manifest) },
  ]) {
    const file = join(dist, "pagefind", path);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, content);
  }
}
