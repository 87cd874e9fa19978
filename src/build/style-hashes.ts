import { hashOf } from "./hash.ts";
import { rewrite, type Page } from "./pages.ts";

/**
 * Lists the hashes of each page's own inline styles in its content security policy. Astro's list
 * leaves out the styles that an MDX file imports.
 */
export async function allowOwnStyles(pages: Page[], dist: string): Promise<void> {
  for (const page of pages) {
    const hashes = [...page.document.querySelectorAll("style")].map(
      (style) => `'${hashOf(style.textContent ?? "")}'`,
    );
    await rewrite(page, dist, /style-src [^;]*/, `style-src 'self' ${hashes.join(" ")}`);
  }
}
