import mdx from "@astrojs/mdx";
import preact from "@astrojs/preact";
import sitemap from "@astrojs/sitemap";
import { defineConfig } from "astro/config";
import { BUILD_TARGET } from "./scripts/browsers.mjs";
import { inlineDataModules } from "./src/build/data-modules.ts";
import { remarkFacts } from "./src/build/facts.ts";
import { hashOf, HEAD_SCRIPT, SPECULATION_RULES } from "./src/build/inline-scripts.ts";
import { finishSite } from "./src/build/integration.ts";
import { rehypeSections, remarkAnchors, remarkBase } from "./src/build/markdown.ts";
import { locationFrom } from "./src/build/location.ts";
import { preloadScripts } from "./src/build/preloads.ts";
import { remarkTags } from "./src/build/tags.ts";

const { base, site } = locationFrom(process.env);

export default defineConfig({
  base,
  site,
  trailingSlash: "always",
  // Inline styles save the round trip that would otherwise hold up the first paint.
  build: { format: "directory", inlineStylesheets: "always" },
  devToolbar: { enabled: false },
  markdown: {
    syntaxHighlight: false,
    remarkPlugins: [remarkFacts, remarkTags, remarkAnchors, [remarkBase, base]],
    rehypePlugins: [rehypeSections],
  },
  integrations: [
    mdx(),
    // Without this, Babel also reads every file that has no JSX.
    preact({ include: /\.tsx$/ }),
    sitemap({ filter: (page) => !page.includes("/partials/") }),
    preloadScripts(base),
    finishSite(base),
  ],
  experimental: {
    csp: {
      directives: [
        // The play pages add to connect-src, and Astro merges an addition only into the first directive.
        "connect-src 'self'",
        "default-src 'self'",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
      ],
      scriptDirective: {
        resources: ["'self'"],
        hashes: [HEAD_SCRIPT, SPECULATION_RULES].map(hashOf),
      },
    },
  },
  vite: {
    plugins: [inlineDataModules()],
    build: { target: BUILD_TARGET, minify: "terser" },
    worker: { format: "es", plugins: () => [inlineDataModules()] },
    // Found only when they are first used, these would make the editing server reload the page.
    optimizeDeps: {
      include: [
        "fastest-levenshtein",
        "mqtt",
        "yjs",
        "@noble/ciphers/chacha.js",
        "@noble/ciphers/utils.js",
      ],
    },
  },
});
