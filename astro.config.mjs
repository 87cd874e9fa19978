import mdx from "@astrojs/mdx";
import preact from "@astrojs/preact";
import sitemap from "@astrojs/sitemap";
import { defineConfig } from "astro/config";
import { remarkDemos } from "./src/build/demo-tag.ts";
import { finishSite } from "./src/build/integration.ts";
import { rehypeSections, remarkAnchors, remarkBase } from "./src/build/markdown.ts";
import { locationFrom } from "./src/build/location.ts";
import { HEAD_SCRIPT_HASH } from "./src/build/head-script.ts";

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
    remarkPlugins: [remarkDemos, remarkAnchors, [remarkBase, base]],
    rehypePlugins: [rehypeSections],
  },
  integrations: [
    mdx(),
    preact(),
    sitemap({ filter: (page) => !page.includes("/partials/") }),
    finishSite(base),
  ],
  experimental: {
    csp: {
      directives: [
        "default-src 'self'",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
      ],
      scriptDirective: { resources: ["'self'"], hashes: [HEAD_SCRIPT_HASH] },
    },
  },
  vite: {
    worker: { format: "es" },
    // Found only when search first opens, it would make the editing server reload the page.
    optimizeDeps: { include: ["fastest-levenshtein"] },
  },
});
