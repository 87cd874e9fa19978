import js from "@eslint/js";
import astro from "eslint-plugin-astro";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

/** Imports run one way, from the first of these to the last. */
const LAYERS = ["pages", "layouts", "components", "islands", "state", "rules"];
const GAMES = ["six-hours", "midnight-and-sea"];

/** @type {import("eslint").Linter.Config[]} */
const boundaries = LAYERS.flatMap((layer, depth) =>
  ["", ...GAMES].map((game) => {
    const patterns = [];
    if (depth)
      patterns.push({
        regex: `/(${LAYERS.slice(0, depth).join("|")})/`,
        message: `Imports run ${LAYERS.join(" → ")}.`,
      });
    if (game)
      patterns.push({
        regex: `/${GAMES.find((other) => other !== game)}[/.]`,
        message: "The two games never import each other.",
      });
    if (layer === "rules")
      patterns.push({ regex: "^[^.]", message: "The rules have no dependencies." });
    return {
      files: [`src/${layer}/${game && `${game}/`}**/*.{ts,tsx,astro}`],
      rules: { "no-restricted-imports": ["error", { patterns }] },
    };
  }),
);

export default defineConfig(
  { ignores: ["dist", "lib", ".astro", ".test-site", "test-results"] },
  js.configs.recommended,
  typescript.configs.recommended,
  astro.configs.recommended,
  {
    // The type checker finds undefined names, and knows each file's globals.
    rules: {
      "no-undef": "off",
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Use state/random.ts." },
      ],
    },
  },
  ...boundaries,
  {
    files: ["src/rules/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        "window",
        "document",
        "localStorage",
        "crypto",
        "Date",
        "performance",
        "fetch",
      ],
    },
  },
);
