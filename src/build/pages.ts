import { parseHTML } from "linkedom";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { unescape } from "node:querystring";

export interface Page {
  /** Its address below the base path, such as `six-hours/gift/`. */
  path: string;
  document: Document;
}

export interface DeadLink {
  /** The page that holds the link. */
  path: string;
  href: string;
}

export async function builtPages(dist: string): Promise<Page[]> {
  const files = (await readdir(dist, { recursive: true }))
    .filter((file) => file.endsWith(".html") && !file.split(/[\\/]/).includes("partials"))
    .sort();
  return Promise.all(
    files.map(async (file) => ({
      path: file.replaceAll("\\", "/").replace(/index\.html$/, ""),
      document: parseHTML(await readFile(join(dist, file), "utf8")).document,
    })),
  );
}

/** Every link within the site that leads to no page, no anchor and none of `files`. */
export function deadLinks(pages: Page[], base: string, files: string[] = []): DeadLink[] {
  const origin = "http://site.invalid";
  return pages.flatMap(({ path, document }) =>
    [...document.querySelectorAll("a[href]")].flatMap((link) => {
      const href = link.getAttribute("href") ?? "";
      const to = new URL(href, origin + base + path);
      if (to.origin !== origin) return [];
      const [pathname, anchor] = [unescape(to.pathname), unescape(to.hash.slice(1))];
      if (files.some((file) => base + file === pathname)) return [];
      const page = pages.find((other) => base + other.path === pathname);
      // A fragment such as `#character=…` is data for the page, and names no anchor.
      return page && (!anchor || anchor.includes("=") || page.document.getElementById(anchor))
        ? []
        : [{ path, href }];
    }),
  );
}

/** Changes a built page's file. Its `document` stays as it was read. */
export async function rewrite(
  { path }: Page,
  dist: string,
  change: (html: string) => string,
): Promise<void> {
  const file = join(dist, path.endsWith(".html") ? path : `${path}index.html`);
  await writeFile(file, change(await readFile(file, "utf8")));
}
