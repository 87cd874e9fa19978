import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { hashOf } from "./hash.ts";
import { fileOf, type Page } from "./pages.ts";

/**
 * Astro inlines the styles of a component that an MDX file imports, as it does a demo's, but leaves
 * their hashes out of the page's security policy. This puts them in.
 */
export async function allowOwnStyles(pages: Page[], dist: string): Promise<void> {
  for (const page of pages) {
    const file = join(dist, fileOf(page));
    const html = await readFile(file, "utf8");
    const missing = [...page.document.querySelectorAll("head style")]
      .map((style) => `'${hashOf(style.textContent ?? "")}'`)
      .filter((hash) => !html.includes(hash));
    if (missing.length)
      await writeFile(file, html.replace("style-src 'self'", `$& ${missing.join(" ")}`));
  }
}
