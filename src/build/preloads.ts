import type { AstroIntegration } from "astro";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundleOf } from "./bundles.ts";
import { builtPages, fileOf } from "./pages.ts";

/**
 * Groups the browser's scripts, and names in each page's head all those of its first island. A browser
 * would otherwise find them one import at a time, with a round trip for each.
 */
export function preloadIslands(base: string): AstroIntegration {
  const imports = new Map<string, string[]>();
  const needs = (script: string): string[] => [
    script,
    ...(imports.get(script) ?? []).flatMap(needs),
  ];
  return {
    name: "preload-islands",
    hooks: {
      "astro:build:setup": ({ target, updateConfig }) => {
        if (target !== "client") return;
        updateConfig({
          build: { rollupOptions: { output: { manualChunks: bundleOf } } },
          plugins: [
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
          const island = page.document.querySelector("astro-island");
          if (!island) continue;
          const entries = ["renderer-url", "component-url"].flatMap(
            (name) => island.getAttribute(name) ?? [],
          );
          const hints = [...new Set(entries.flatMap(needs))].map(
            (script) => `<link rel="modulepreload" href="${script}">`,
          );
          const file = join(dist, fileOf(page));
          const html = await readFile(file, "utf8");
          // After the fonts, which are skipped if they come late.
          await writeFile(file, html.replace("</head>", `${hints.join("")}</head>`));
        }
      },
    },
  };
}
