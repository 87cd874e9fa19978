import { hashOf } from "./hash.ts";
import { rewrite, type Page } from "./pages.ts";

/**
 * Makes each page's security policy name its own inline styles. Astro's names those of every page,
 * which is 3 kB that cannot be compressed, and leaves out those that an MDX file imports.
 */
export async function allowOwnStyles(pages: Page[], dist: string): Promise<void> {
  for (const page of pages) {
    const hashes = [...page.document.querySelectorAll("style")].map(
      (style) => `'${hashOf(style.textContent ?? "")}'`,
    );
    await rewrite(page, dist, /style-src [^;]*/, `style-src 'self' ${hashes.join(" ")}`);
  }
}
