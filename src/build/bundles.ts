import { dirname } from "node:path/posix";
import type { Plugin, Rollup } from "vite";
import { GAME_IDS, type GameId } from "../games.ts";

const PAGE_SCRIPT = "layouts/Base.astro";

type Group = [name: string, folders: string[]];

const forEachGame = (name: string, folders: (game: GameId) => string[]): Group[] =>
  GAME_IDS.map((game) => [`${game}-${name}`, folders(game)]);

/** Folders whose files are used together, and so make one script. A group imports only those above it. */
const GROUPS: Group[] = [
  // What the script of every page shares with the islands.
  ["site", [PAGE_SCRIPT]],
  ["rules", ["rules"]],
  ...forEachGame("rules", (game) => [
    `rules/${game}`,
    `rules/${game}/moves`,
    `rules/${game}/sheet`,
  ]),
  ["kit", ["islands/kit", "islands/kit/dice", "islands/demo"]],
  [
    "forms",
    ["islands/kit/fields", "islands/kit/drawer", "islands/kit/notices", "islands/stage/controls"],
  ],
  ["practice", ["islands/tools", "state/practice"]],
  ...forEachGame("sheet", (game) => [`islands/${game}/character/sheet`]),
  ...forEachGame("demos", (game) => [`islands/${game}/demos/parts`]),
];

/** Puts a file in its folder's group, or in an earlier one that imports it. */
function groupFiles(): Rollup.GetManualChunk {
  const indexes = new Map<string, number>();
  return (file, { getModuleInfo }) => {
    function indexOf(id: string): number {
      if (!indexes.has(id)) {
        const path = /\/src\/([^?]*)/.exec(id)?.[1] ?? "";
        const own = GROUPS.findIndex(
          ([, paths]) => paths.includes(path) || paths.includes(dirname(path)),
        );
        // Set before the importers are read, because packages can have import cycles.
        indexes.set(id, GROUPS.length);
        const importers = (getModuleInfo(id)?.importers ?? []).map(indexOf);
        indexes.set(id, Math.min(own < 0 ? GROUPS.length : own, ...importers));
      }
      return indexes.get(id) as number;
    }
    // The page's own script stays out of every group. If islands import it, WebKit can resolve
    // their `import()` before they have been evaluated, and they never hydrate.
    function isPageOnly(id: string): boolean {
      const importers = getModuleInfo(id)?.importers ?? [];
      return id.includes(PAGE_SCRIPT) || (indexOf(id) === 0 && importers.every(isPageOnly));
    }
    return isPageOnly(file) ? undefined : GROUPS[indexOf(file)]?.[0];
  };
}

/**
 * Groups the browser's scripts by folder. This replaces Astro's own grouping,
 * which gives nearly every CSS module a script file.
 */
export const groupBundles = (): Plugin => ({
  name: "group-bundles",
  outputOptions: {
    order: "post",
    handler: (options) => ({
      ...options,
      manualChunks: groupFiles(),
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
