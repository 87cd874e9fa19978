import { GAME_IDS } from "../games.ts";

/*
 * Left alone, Rollup makes a file for every set of modules that some islands share: seventy for one
 * chapter, each a request, and each compressed alone. These groups are modules that are used together.
 * Every module still exists once, so a group can only be wasteful, never wrong. The first match wins.
 */
const GROUPS: [name: string, modules: RegExp][] = [
  [
    "site",
    /src\/(games|site|client\/dom|state\/storage)\.ts|vite\/preload-helper|node_modules\/(nanostores|@nanostores\/persistent)\//,
  ],
  [
    "kit",
    /node_modules\/preact\/(dist|hooks|jsx-runtime)\/|islands\/common\/(kit\/|demo\/|use-awake)|src\/rules\/[\w-]+\.ts|src\/state\/random\.ts|src\/saves\/drafts\.ts/,
  ],
  ...GAME_IDS.flatMap((game): [string, RegExp][] => [
    [`${game}-rules`, new RegExp(`src/rules/${game}/(?!.*odds)`)],
    [`${game}-toys`, new RegExp(`islands/${game}/demos/(.+/|story)`)],
  ]),
  [
    "tools",
    /node_modules\/valibot\/|src\/state\/(kept|practice|preferences)[\w-]*\.ts|islands\/common\/(hooks|Island|PracticeIsland|NotSaving|use-practice|Fields|form|Refused|SwitchList|Throw|MoveButton|Odds|stage\/(parts|Drawer))\.ts/,
  ],
];

/** The group that a module is bundled with, if any. Styles are left to Astro, which inlines them. */
export const bundleOf = (id: string): string | undefined =>
  id.endsWith(".css") ? undefined : GROUPS.find(([, modules]) => modules.test(id))?.[0];
