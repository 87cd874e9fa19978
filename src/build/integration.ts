import type { AstroIntegration } from "astro";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { builtPages, deadLinks } from "./pages.ts";
import { writeSearchIndex } from "./search-index.ts";
import { writeServiceWorker } from "./service-worker.ts";
import { allowOwnStyles } from "./style-hashes.ts";

/** The steps that need the finished HTML: the link check, the search index and the offline list. */
export const finishSite = (base: string): AstroIntegration => ({
  name: "finish-site",
  hooks: {
    // There is no index while editing, so search uses that of the last build.
    "astro:server:setup": ({ server }) => {
      const lastBuild = sirv("dist/pagefind", { dev: true });
      for (const path of [`${base}pagefind`, "/pagefind"]) server.middlewares.use(path, lastBuild);
    },
    "astro:build:done": async ({ dir }) => {
      const dist = fileURLToPath(dir);
      const pages = await builtPages(dist);
      const dead = deadLinks(pages, base);
      if (dead.length)
        throw new Error(`These links lead nowhere. Fix them in content/:\n${dead.join("\n")}`);
      await writeSearchIndex(pages, dist, base);
      await allowOwnStyles(pages, dist);
      await writeServiceWorker(dist);
    },
  },
});
