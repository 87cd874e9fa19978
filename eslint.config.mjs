import js from "@eslint/js";
import astro from "eslint-plugin-astro";
import { defineConfig } from "eslint/config";
import { readdirSync } from "node:fs";
import typescript from "typescript-eslint";
import design from "./scripts/lint-layers.mjs";

/** Each game has a folder of rules, named after it. */
const GAMES = readdirSync(new URL("src/rules", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** The only shared files that name a game: each lists one thing of every game. */
const REGISTRIES = [
  "src/games.ts",
  "src/rules/index.ts",
  "src/state/kinds.ts",
  "src/pages/index.astro",
];

const STORAGE = ["localStorage", "sessionStorage", "indexedDB", "caches"];
const NO_RANDOM = { object: "Math", property: "random", message: "Use state/random.ts." };

export default defineConfig(
  { ignores: ["dist", "lib", ".astro", ".test-site", "test-results"] },
  js.configs.recommended,
  typescript.configs.recommended,
  astro.configs.recommended,
  {
    plugins: { design },
    // The type checker finds undefined names, and knows each file's globals.
    rules: { "no-undef": "off", "no-restricted-properties": ["error", NO_RANDOM] },
  },
  { files: ["src/**/*.{ts,tsx,astro}"], rules: { "design/layers": "error" } },
  {
    files: ["{src,content}/**/*.{ts,tsx,astro}"],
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
