import { execSync } from "node:child_process";
import { join } from "node:path";
import type { Page } from "#build/pages.ts";
import { GAME_IDS } from "#games.ts";
import { buildSite } from "../scripts/build-site.ts";
import { writeProject } from "./project.ts";

/** The last Starlight for Astro 5, and so for Node 20. */
export const STARLIGHT = "0.37.7";

/** A chapter's prose and tables as Markdown, without our islands or art. */
function markdownOf({ document }: Page, order: number): string {
  const main = document.querySelector("main")?.cloneNode(true) as Element;
  const title = main.querySelector("h1")?.textContent;
  for (const part of main.querySelectorAll("[data-unindexed], nav, svg, script, style, .sr-only"))
    part.remove();
  const blocks = [...main.querySelectorAll("h2, p, li, table")].map((block) => {
    const text = block.textContent.replace(/\s+/g, " ").trim();
    if (block.tagName === "TABLE") return block.outerHTML.replace(/\s+/g, " ");
    return ({ H2: "## ", LI: "- " }[block.tagName] ?? "") + text;
  });
  return `---\ntitle: ${JSON.stringify(title)}\nsidebar: { order: ${order} }\n---\n\n${blocks.join("\n\n")}\n`;
}

/** Builds stock Starlight round our chapters, at the same addresses, and returns its output folder. */
export function buildStarlight(folder: string, chapters: Page[]): string {
  const sidebar = GAME_IDS.map((directory) => ({ label: directory, autogenerate: { directory } }));
  const files: Record<string, string> = {
    "package.json": JSON.stringify({
      type: "module",
      dependencies: { astro: "5.18.2", "@astrojs/starlight": STARLIGHT },
      overrides: { unifont: "0.7.4", "@astrojs/sitemap": "3.7.4" },
    }),
    "astro.config.mjs": `import starlight from "@astrojs/starlight";
      export default { site: "https://example.org", integrations: [starlight({ title: "Two Midnights", sidebar: ${JSON.stringify(sidebar)} })] };`,
    "src/content.config.ts": `import { docsLoader } from "@astrojs/starlight/loaders";
      import { docsSchema } from "@astrojs/starlight/schema";
      import { defineCollection } from "astro:content";
      export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`,
    ...Object.fromEntries(
      chapters.map((page, order) => [
        `src/content/docs/${page.path.slice(0, -1)}${page.path.split("/").length > 2 ? "" : "/index"}.md`,
        markdownOf(page, order),
      ]),
    ),
  };
  writeProject(folder, files);
  execSync("npm install --prefix . --prefer-offline --no-audit --no-fund --loglevel=error", {
    cwd: folder,
    stdio: ["ignore", "ignore", "inherit"],
  });
  buildSite(folder, join(folder, "dist"), {}, join(folder, "node_modules"));
  return join(folder, "dist");
}
