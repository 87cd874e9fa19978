import { parseHTML } from "linkedom";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

export interface Page {
  /** Its address below the base path, such as `six-hours/gift/`. */
  path: string;
  document: Document;
}

export async function builtPages(dist: string): Promise<Page[]> {
  const files = (await readdir(dist, { recursive: true }))
    .filter((file) => file.endsWith(".html") && !file.includes("partials"))
    .sort();
  return Promise.all(
    files.map(async (file) => ({
      path: file.replaceAll("\\", "/").replace(/index\.html$/, ""),
      document: parseHTML(await readFile(join(dist, file), "utf8")).document,
    })),
  );
}

/** Every link within the site that leads to no page or no anchor. */
export function deadLinks(pages: Page[], base: string): string[] {
  const origin = "http://site.invalid";
  return pages.flatMap(({ path, document }) =>
    [...document.querySelectorAll("a[href]")].flatMap((link) => {
      const href = link.getAttribute("href") ?? "";
      const to = new URL(href, origin + base + path);
      if (to.origin !== origin) return [];
      const page = pages.find((other) => base + other.path === to.pathname);
      return page && (!to.hash || page.document.getElementById(to.hash.slice(1)))
        ? []
        : [`/${path} links to ${href}`];
    }),
  );
}

/** Replaces the first match in a built page's file. Its `document` stays as it was read. */
export async function rewrite(
  { path }: Page,
  dist: string,
  match: string | RegExp,
  replacement: string,
): Promise<void> {
  const file = join(dist, path.endsWith(".html") ? path : `${path}index.html`);
  await writeFile(file, (await readFile(file, "utf8")).replace(match, replacement));
}
