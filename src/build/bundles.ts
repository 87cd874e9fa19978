import { GAME_IDS } from "../games.ts";

/*
 * Left alone, Rollup makes a file for every set of modules that some islands share: seventy for one
 * chapter, each a request, and each compressed alone. These groups are modules that are used together.
 * Every module still exists once. The first match wins, and a group also takes whatever its modules
 * import that no other group names. Two groups must not import each other.
 */
const GROUPS: [name: string, ...modules: RegExp[]][] = [
  [
    "site",
    /node_modules\/(nanostores|@nanostores\/persistent)\/|vite\/preload-helper/,
    /src\/(games|site|client\/dom|state\/storage)\.ts/,
  ],
  [
    "kit",
    /node_modules\/preact\/(dist|hooks|jsx-runtime)\//,
    /islands\/common\/(kit\/(?!Heap|Fold|SheetLine)|demo\/|use-awake)/,
    /src\/(rules\/(?!likeliest|multisets)[\w-]+|state\/random|saves\/drafts)\.ts/,
  ],
  // A hero can be made without the rules of play.
  [
    "six-hours-cast",
    /rules\/six-hours\/(tables|roll-tables|cast|voice|describe|gift|table|switches)\.ts/,
    /six-hours\/(\w+\/)?(Mask|Portrait)\.tsx/,
  ],
  ...GAME_IDS.map((game): [string, RegExp] => [
    `${game}-rules`,
    new RegExp(`src/rules/${game}/(?!.*odds|building|marking|seats|outlook|person-hint|index)`),
  ]),
  ["six-hours-toys", /six-hours\/demos\/(story|pieces\/(Waltz|Discard))/],
  ["six-hours-practice", /state\/six-hours\/(practice|practice-migrations|table-shape)\.ts/],
  [
    "sheet",
    /common\/kit\/(Fold|SheetLine)|midnight-and-sea\/(sheet\/(?!Lists|Holdings)|sample|ready-made)/,
  ],
  ["midnight-and-sea-toys", /midnight-and-sea\/demos\/parts\//],
  [
    "kept",
    /node_modules\/valibot\//,
    /src\/(state\/(kept|practice)|saves\/(shapes|limits)|islands\/common\/hooks)\.ts/,
  ],
  [
    "tools",
    /common\/(Fields|form|OwnWords|NotSaving|OnDemand|Refused|SwitchList|Throw|MoveButton|Odds)\.ts/,
    /common\/stage\/(parts|Drawer)\.ts|src\/(state\/(preferences|download)|saves\/file-name)\.ts/,
  ],
  ["practice", /common\/(Island|PracticeIsland|use-practice)\.ts/],
  ["share", /(share-link|use-shared)\.ts/],
  ["library", /src\/(state\/library|saves\/(journal|retell|history))\.ts/],
  ["stage", /common\/(stage\/(Stage|Menu|Coach|Wing)|story\/Prose)\.tsx/],
];

/** The group that a module is bundled with, if any. Styles are left to Astro, which inlines them. */
export const bundleOf = (id: string): string | undefined =>
  id.includes(".css")
    ? undefined
    : GROUPS.find(([, ...modules]) => modules.some((pattern) => pattern.test(id)))?.[0];
