import type { Plugin } from "vite";

const RULES_FOLDER = /\/src\/(rules(?:\/[\w-]+)?)\//;

/**
 * Groups the browser's scripts: the shared rules in one file, each game's rules in another, and the
 * rest by size. This replaces Astro's own grouping, which gives nearly every CSS module a script file.
 */
export const groupBundles = (): Plugin => ({
  name: "group-bundles",
  outputOptions: {
    order: "post",
    handler: (options) => ({
      ...options,
      manualChunks: (id) => RULES_FOLDER.exec(id)?.[1]?.replace("/", "-"),
      experimentalMinChunkSize: 4000,
    }),
  },
  // Every island is also rendered on the server, which puts its styles in the page. This drops the
  // second copy that the browser's build makes.
  generateBundle: {
    order: "pre",
    handler(_, bundle) {
      for (const [name, file] of Object.entries(bundle))
        if (file.type === "chunk") file.viteMetadata?.importedCss.clear();
        else if (name.endsWith(".css")) delete bundle[name];
    },
  },
});
