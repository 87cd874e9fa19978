import { build } from "esbuild";
import { join } from "node:path";
import { getManifest } from "workbox-build";

export async function writeServiceWorker(dist: string): Promise<void> {
  const { manifestEntries, warnings } = await getManifest({
    globDirectory: dist,
    globPatterns: ["**/*"],
    // The browser keeps its own copy of a home-screen icon, and no island uses signals.
    // What the site says of relays depends on who serves it, so that is asked for afresh.
    globIgnores: ["relay.json", "sw.js", "sitemap*.xml", "*.txt", "icon-*.png", "_astro/signals.*"],
    // These are named after their contents, so an open page can still find them after an update.
    dontCacheBustURLsMatching: /^_astro\/|\.pf_\w+$/,
  });
  if (warnings.length) throw new Error(warnings.join("\n"));
  // Pages and their scripts come before the search index, in case the visit is a short one.
  const late = ({ url }: { url: string }) => Number(url.startsWith("pagefind/"));
  const files = manifestEntries?.sort((a, b) => late(a) - late(b) || a.url.localeCompare(b.url));
  await build({
    entryPoints: ["src/offline/worker.ts"],
    outfile: join(dist, "sw.js"),
    bundle: true,
    minify: true,
    define: { FILES: JSON.stringify(files), "process.env.NODE_ENV": '"production"' },
  });
}
