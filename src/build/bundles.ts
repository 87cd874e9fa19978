import type { Plugin, Rollup } from "vite";

/** Fetching one more file is taken to cost as much as this many characters of unminified code. */
const FILE_COST = 15_000;

/** Modules that will be one file. */
interface Bundle {
  modules: string[];
  size: number;
  /** The islands, page scripts and dynamic imports that load it. */
  entries: Set<string>;
  /** Every module that its modules import. */
  imports: string[];
}

/** One bundle for each set of entries that share some modules. No entry loads any code needlessly. */
function exactBundles({ getModuleIds, getModuleInfo }: Rollup.ManualChunkMeta): Bundle[] {
  const infoOf = (id: string) => getModuleInfo(id)!;
  const entriesOf = new Map<string, Set<string>>();
  function visit(id: string, entry: string): void {
    const entries = entriesOf.get(id) ?? new Set();
    if (entries.has(entry)) return;
    entriesOf.set(id, entries.add(entry));
    for (const imported of infoOf(id).importedIds) visit(imported, entry);
  }
  const ids = [...getModuleIds()].sort();
  const renderer = ids.find((id) => id.includes("@astrojs/preact") && infoOf(id).isEntry)!;
  for (const id of ids) {
    if (infoOf(id).isEntry || infoOf(id).dynamicImporters.length) visit(id, id);
    // Astro loads its renderer with every island.
    if (infoOf(id).isEntry && id.endsWith(".tsx"))
      for (const imported of infoOf(renderer).importedIds) visit(imported, id);
  }

  const bundles = new Map<string, Bundle>();
  for (const [id, entries] of entriesOf) {
    // What one entry uses stays in its own file. So no island imports the script of every page,
    // which would let WebKit resolve an island's `import()` too early, and never hydrate it.
    if (entries.size === 1) continue;
    const key = [...entries].join();
    const bundle = bundles.get(key) ?? { modules: [], size: 0, entries, imports: [] };
    const { code, isIncluded, importedIds } = infoOf(id);
    bundle.modules.push(id);
    bundle.imports.push(...importedIds);
    if (isIncluded) bundle.size += code?.length ?? 0;
    bundles.set(key, bundle);
  }
  return [...bundles.values()];
}

/** An entry that loads both bundles saves a file if they are joined. Any other loads needless code. */
function savingOf(a: Bundle, b: Bundle): number {
  const both = [...a.entries].filter((entry) => b.entries.has(entry)).length;
  return both * FILE_COST - (b.entries.size - both) * a.size - (a.entries.size - both) * b.size;
}

/** The two bundles that save most by being joined, and make no entry load a third. */
function bestPair(bundles: Bundle[]): Bundle[] | undefined {
  const bundleOf = new Map(bundles.flatMap((bundle) => bundle.modules.map((id) => [id, bundle])));
  const addsNoImport = (pair: Bundle[]) =>
    pair
      .flatMap(({ imports }) => imports.map((id) => bundleOf.get(id)!))
      .filter((imported) => !pair.includes(imported))
      .every((imported) =>
        pair.every(({ entries }) => [...entries].every((entry) => imported.entries.has(entry))),
      );
  return bundles
    .flatMap((a, at) => bundles.slice(0, at).map((b) => ({ pair: [a, b], saving: savingOf(a, b) })))
    .filter(({ saving }) => saving > 0)
    .sort((one, other) => other.saving - one.saving)
    .find(({ pair }) => addsNoImport(pair))?.pair;
}

/** Joins bundles for as long as that saves anything. */
export function bundlesOf(graph: Rollup.ManualChunkMeta): Bundle[] {
  let bundles = exactBundles(graph);
  for (;;) {
    const pair = bestPair(bundles);
    if (!pair) return bundles;
    bundles = bundles
      .filter((bundle) => !pair.includes(bundle))
      .concat({
        modules: pair.flatMap(({ modules }) => modules),
        size: pair.reduce((all, { size }) => all + size, 0),
        entries: new Set(pair.flatMap(({ entries }) => [...entries])),
        imports: pair.flatMap(({ imports }) => imports),
      });
  }
}

/**
 * Groups the browser's scripts by size and use. Astro's own grouping gives a demo over thirty files,
 * and Rollup's `experimentalMinChunkSize` leaves apart any module that makes a call as it loads.
 */
export const groupBundles = (): Plugin => ({
  name: "group-bundles",
  outputOptions: {
    order: "post",
    handler(options) {
      let bundles: Bundle[] | undefined;
      const manualChunks: Rollup.GetManualChunk = (id, graph) => {
        bundles ??= bundlesOf(graph);
        const index = bundles.findIndex(({ modules }) => modules.includes(id));
        return index < 0 ? undefined : `shared-${index}`;
      };
      return { ...options, manualChunks };
    },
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
