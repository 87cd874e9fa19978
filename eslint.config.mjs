import css from "@eslint/css";
import js from "@eslint/js";
import astro from "eslint-plugin-astro";
import { defineConfig } from "eslint/config";
import { readdirSync } from "node:fs";
import typescript from "typescript-eslint";
import browsers from "./scripts/lint-browsers.mjs";
import design from "./scripts/lint-layers.mjs";

/** Each game has a folder of rules, named after it. */
const GAMES = readdirSync(new URL("src/rules", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** The only shared files that name a game: each lists one thing of every game. */
const REGISTRIES = [
  "src/games.ts",
  "src/data/facts.ts",
  "src/rules/index.ts",
  "src/state/game-definitions.ts",
  "src/pages/index.astro",
  "src/pages/start.astro",
];

const STORAGE = ["localStorage", "sessionStorage", "indexedDB", "caches"];
const NO_RANDOM = { object: "Math", property: "random", message: "Use state/random.ts." };

/**
 * CSS may use what every engine had by the end of 2022, before the oldest browsers came out.
 * Anything later is named here, if they all have it or if the page works without it.
 */
const LATER_CSS = {
  allowAtRules: ["container", "page", "property"],
  allowSelectors: ["has", "marker", "details-content"],
  allowUnits: ["cqw", "cqh"],
  allowPropertyValues: { "break-after": ["avoid"], "align-items": ["safe"] },
  allowProperties: [
    // In all of the oldest browsers.
    ...["container", "container-type", "outline", "overscroll-behavior", "accent-color"],
    // Enhancements.
    ...["content-visibility", "contain-intrinsic-block-size", "overflow-clip-margin"],
    ...["text-wrap", "text-size-adjust"],
    ...["resize", "scrollbar-width", "forced-color-adjust"],
    ...["page", "orphans", "widows", "print-color-adjust"],
  ],
};

/** Sizes of type, gaps and radii come from styles/tokens.css. Paper has its own units. */
const OFF_THE_SCALE = [
  "Declaration[property=/^(font|font-size|(row-|column-)?gap|border-radius)$/] Dimension[unit=/^(r?em|px)$/]",
  "Declaration[property=/^--.*-text$/] > Raw[value=/\\d(r?em|px)/]",
].map((selector) => ({ selector, message: "Use a size from styles/tokens.css." }));

const UNSAFE_CSS = [
  {
    selector: "Declaration[property='text-decoration'] > Value[children.length>1]",
    message: "Safari drops a text-decoration of several values. Use the longhands.",
  },
  ...OFF_THE_SCALE,
];

/** Selectors that make Chromium restyle much of a stage on every move, even where they match nothing. */
const SLOW_SELECTORS = [
  {
    selector: "Selector:has(:matches([name=has], :has([name=has])) ~ Combinator)",
    message: "Put :has() on the element that is styled, or have it set a custom property.",
  },
  {
    selector:
      "Combinator[name=/[+~]/] + [name='*'], Rule > SelectorList > Selector > TypeSelector + Combinator[name=/[+~]/]",
    message: "Put a class before + or ~, and no * after it. Or use :not(:first-child).",
  },
];

/** Enhancements, which scripts do without where they are missing. */
const LATER_APIS = [
  "navigator.share",
  "navigator.canShare",
  "navigator.wakeLock",
  "WakeLockSentinel",
  "ClipboardItem",
  ...["document.fullscreenEnabled", "document.fullscreenElement"],
  ...["document.exitFullscreen", "requestFullscreen"],
];

export default defineConfig(
  { ignores: ["dist", "lib", ".astro", ".test-site", "test-results"] },
  { ignores: ["**/*.css"], extends: [js.configs.recommended, typescript.configs.recommended] },
  astro.configs.recommended,
  {
    plugins: { design },
    // The type checker finds undefined names, and knows each file's globals.
    rules: { "no-undef": "off", "no-restricted-properties": ["error", NO_RANDOM] },
  },
  {
    files: ["src/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": ["error", { available: 2022, ...LATER_CSS }],
      "no-restricted-syntax": ["error", ...UNSAFE_CSS],
    },
  },
  {
    files: ["src/{islands,components}/**/*.css"],
    // These are never on a stage's page.
    ignores: ["**/{print,paper,pocket}/**"],
    rules: { "no-restricted-syntax": ["error", ...UNSAFE_CSS, ...SLOW_SELECTORS] },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    // These run in Node.
    ignores: ["src/{build,cli,data}/**", "src/pages/**/*.ts", "src/components/site/preview.tsx"],
    plugins: { browsers },
    rules: { "browsers/scripts": ["error", ...LATER_APIS] },
  },
  { ignores: ["**/*.css"], rules: { "design/shallow": "error" } },
  {
    files: ["src/**/*.{ts,tsx,astro}"],
    rules: { "design/layers": "error", "design/acyclic": "error" },
  },
  {
    files: ["src/**/*.{ts,tsx,astro}"],
    // An Astro file's scripts are linted as files inside it.
    ignores: REGISTRIES.flatMap((file) => [file, `${file}/*`]),
    rules: { "design/games": ["error", ...GAMES] },
  },
  {
    files: ["src/islands/**/*.{ts,tsx}"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...STORAGE.map((name) => ({ name, message: "No island touches storage." })),
      ],
      "no-restricted-properties": [
        "error",
        NO_RANDOM,
        ...[...STORAGE, "cookie"].map((property) => ({
          property,
          message: "No island touches storage.",
        })),
      ],
    },
  },
  {
    files: ["src/rules/**/*.ts"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...STORAGE,
        ...["window", "document", "globalThis", "crypto", "Date", "performance", "fetch"],
      ],
    },
  },
);
