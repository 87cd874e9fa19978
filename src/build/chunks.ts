import type { AstroUserConfig } from "astro";

type Plugin = NonNullable<NonNullable<AstroUserConfig["vite"]>["plugins"]>[number];

/*
 * Left alone, the bundler makes a file for every set of modules that some islands share, and forty
 * small files compress a third worse than four. So the large islands, which sit one to a page, get
 * their own copy of what they import, marked with a query, and each copy becomes a few large files.
 */
const COPIES: Record<string, RegExp> = {
  play: /islands\/[\w-]+\/(play\/Play|ExamplePage)\.tsx$/,
  roller: /islands\/six-hours\/Roller\.tsx$/,
};

/** Never copied: Preact must exist once on a page, and the rest is on every page already. */
const SINGLE: Record<string, RegExp> = {
  site: /state\/(site|storage)\.ts|client\/dom|preload-helper/,
  preact:
    /node_modules\/(preact|@astrojs\/preact)\/|rules\/dice|state\/random|common\/(Die|use-awake)\./,
};

/** What the smaller islands share. A module that matches nothing stays with its island. */
const SHARED: Record<string, RegExp> = {
  kit: /node_modules\/(valibot|@?nanostores)\/|rules\/(words|move|parse-dice)|state\/(desk|kept|practice|preferences|shapes|download)\.|common\/(Fields|form|hooks|Island|Lines|NotSaving|PracticeIsland|Refused|SwitchList)\./,
  "six-table": /six-hours\/(cast|tables?|roll-tables|switches|voice|table-shape|practice)\./,
  "sea-sheet": /midnight-and-sea\/(tables|sheet|switches|building|sheet-shape|practice)\./,
};

const match = (groups: Record<string, RegExp>, id: string) =>
  Object.keys(groups).find((name) => groups[name]?.test(id));

const copyIn = (id: string) => /\?copy=(\w+)$/.exec(id)?.[1];

function chunkOf(id: string): string | undefined {
  const copy = copyIn(id);
  if (!copy) return match(SINGLE, id) ?? match(SHARED, id);
  const game = /src\/\w+\/(six-hours|midnight-and-sea)\//.exec(id)?.[1];
  return copy === "play" ? `play-${game ?? "common"}` : undefined;
}

export const leanBundles = (): Plugin => ({
  name: "lean-bundles",
  apply: (_, { command, isSsrBuild }) => command === "build" && !isSsrBuild,
  enforce: "pre",
  config: () => ({
    build: {
      modulePreload: false,
      minify: "terser",
      terserOptions: { ecma: 2020, compress: { passes: 2 } },
      rollupOptions: { output: { manualChunks: chunkOf } },
    },
  }),
  async resolveId(source, importer = "") {
    const copy = copyIn(importer) ?? match(COPIES, importer);
    const found = copy && (await this.resolve(source, importer.replace(/\?.*/, "")));
    if (!found) return;
    return match(SINGLE, found.id) ? found : { ...found, id: `${found.id}?copy=${copy}` };
  },
  // No lazy import here has anything to preload, so Vite's helper for that need only make the import.
  load: (id) =>
    id.includes("vite/preload-helper")
      ? "export const __vitePreload = (load) => load();"
      : undefined,
});
