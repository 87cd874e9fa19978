import type { AstroIntegration } from "astro";
import { readdir } from "node:fs/promises";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { checkChapters } from "./check-chapters.ts";
import { deadLinkError } from "./dead-links.ts";
import { defineIslandsFirst } from "./define-islands.ts";
import { joinStyles } from "./join-styles.ts";
import { builtPages, deadLinks, rewrite } from "./pages.ts";
import { writeSearchIndex } from "./search-index.ts";
import { writeServiceWorker } from "./service-worker.ts";

/** Checks the chapters, and then runs the steps that need the finished HTML: the link check, the search index, the inline styles and scripts, and the offline list. */
export const finishSite = (base: string): AstroIntegration => ({
  name: "finish-site",
  hooks: {
    "astro:config:setup": ({ command }) => {
      if (command === "build") checkChapters();
    },
    // There is no index while editing, so search uses that of the last build.
    "astro:server:setup": ({ server }) => {
      const lastBuild = sirv("dist/pagefind", { dev: true });
      for (const path of [`${base}pagefind`, "/pagefind"]) server.middlewares.use(path, lastBuild);
    },
    "astro:build:done": async ({ dir }) => {
      const dist = fileURLToPath(dir);
      const pages = await builtPages(dist);
      const files = (await readdir(dist, { recursive: true }))
        .filter(extname)
        .map((file) => file.replaceAll("\\", "/"));
      // The whole book repeats its chapters' links, and a chapter is the better place to report one.
      const [dead] = deadLinks(pages, base, files).sort(
        (a, b) => Number(a.path.endsWith("/book/")) - Number(b.path.endsWith("/book/")),
      );
      if (dead) throw deadLinkError(dead, pages, base);
      await writeSearchIndex(pages, dist, base);
      for (const page of pages)
        await rewrite(page, dist, (html) => defineIslandsFirst(joinStyles(html)));
      await writeServiceWorker(dist);
    },
  },
});
