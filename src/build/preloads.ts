import type { AstroIntegration } from "astro";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { groupBundles } from "./bundles.ts";
import { hintPlayScripts } from "./compile-hints.ts";
import { builtPages, rewrite } from "./pages.ts";

/** The scripts of a page's first demo, or else of its first island, and then the page's own. */
function firstScriptsOf(document: Document): string[] {
  const demo = document.querySelector("astro-island[client=load] > [data-part~=demo]");
  const island = demo?.parentElement ?? document.querySelector("astro-island");
  return [
    island?.getAttribute("renderer-url"),
    island?.getAttribute("component-url"),
    ...[...document.querySelectorAll("script[src]")].map((script) => script.getAttribute("src")),
  ].filter((script) => typeof script === "string");
}

/**
 * Groups the browser's scripts, and adds a modulepreload link for each that a page needs first. A
 * browser would otherwise find them one import at a time, with a round trip for each.
 */
export function preloadScripts(base: string): AstroIntegration {
  const imports = new Map<string, string[]>();
  const noteImports: Plugin = {
    name: "note-imports",
    writeBundle(_, bundle) {
      for (const [name, file] of Object.entries(bundle))
        if (file.type === "chunk") imports.set(base + name, file.imports);
    },
  };
  const withImports = (script: string): string[] => [
    script,
    ...(imports.get(script) ?? []).flatMap((name) => withImports(base + name)),
  ];
  return {
    name: "preload-scripts",
    hooks: {
      "astro:build:setup": ({ target, updateConfig }) => {
        if (target === "client")
          updateConfig({ plugins: [groupBundles(), hintPlayScripts(), noteImports] });
      },
      "astro:build:done": async ({ dir }) => {
        const dist = fileURLToPath(dir);
        for (const page of await builtPages(dist)) {
          const scripts = new Set(firstScriptsOf(page.document).flatMap(withImports));
          const links = [...scripts].map((script) => `<link rel="modulepreload" href="${script}">`);
          // Early in the head, they are asked for before the styles have arrived.
          await rewrite(page, dist, (html) => html.replace("<title>", `${links.join("")}$&`));
        }
      },
    },
  };
}
