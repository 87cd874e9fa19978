import type { AstroIntegration } from "astro";
import { fileURLToPath } from "node:url";
import { groupBundles } from "./bundles.ts";
import { builtPages, rewrite } from "./pages.ts";

/**
 * Groups the browser's scripts, and adds a modulepreload link for each script of a page's first demo
 * or island. A browser would otherwise find them one import at a time, with a round trip for each.
 */
export function preloadIslands(base: string): AstroIntegration {
  const imports = new Map<string, string[]>();
  const withImports = (script: string): string[] => [
    script,
    ...(imports.get(script) ?? []).flatMap(withImports),
  ];
  return {
    name: "preload-islands",
    hooks: {
      "astro:build:setup": ({ target, updateConfig }) => {
        if (target !== "client") return;
        updateConfig({
          plugins: [
            groupBundles(),
            {
              name: "note-imports",
              writeBundle(_, bundle) {
                for (const [name, chunk] of Object.entries(bundle))
                  if (chunk.type === "chunk")
                    imports.set(
                      base + name,
                      chunk.imports.map((other) => base + other),
                    );
              },
            },
          ],
        });
      },
      "astro:build:done": async ({ dir }) => {
        const dist = fileURLToPath(dir);
        for (const page of await builtPages(dist)) {
          const demo = page.document.querySelector("astro-island[client=load] > [data-part~=demo]");
          const island = demo?.parentElement ?? page.document.querySelector("astro-island");
          if (!island) continue;
          const entries = ["renderer-url", "component-url"].flatMap(
            (name) => island.getAttribute(name) ?? [],
          );
          const hints = [...new Set(entries.flatMap(withImports))].map(
            (script) => `<link rel="modulepreload" href="${script}">`,
          );
          // They go early in the head, so that they are asked for before the styles are read.
          await rewrite(page, dist, (html) => html.replace("<title>", `${hints.join("")}$&`));
        }
      },
    },
  };
}
