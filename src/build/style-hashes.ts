import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "./pages.ts";

const hashOf = (css: string) => `'sha256-${createHash("sha256").update(css).digest("base64")}'`;

/**
 * Astro inlines the styles of a component that an MDX file imports, as it does a demo's, but leaves
 * their hashes out of the page's security policy. This puts them in.
 */
export async function allowOwnStyles(pages: Page[], dist: string): Promise<void> {
  for (const { path, document } of pages) {
    const file = join(dist, path.endsWith(".html") ? path : `${path}index.html`);
    const html = await readFile(file, "utf8");
    const missing = [...document.querySelectorAll("head style")]
      .map((style) => hashOf(style.textContent ?? ""))
      .filter((hash) => !html.includes(hash));
    if (missing.length)
      await writeFile(file, html.replace("style-src 'self'", `$& ${missing.join(" ")}`));
  }
}
