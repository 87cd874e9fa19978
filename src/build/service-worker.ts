import { build } from "esbuild";
import { join } from "node:path";
import { getManifest } from "workbox-build";

export async function writeServiceWorker(dist: string): Promise<void> {
  const { manifestEntries, warnings } = await getManifest({
    globDirectory: dist,
    globPatterns: ["**/*"],
    // The browser stores its own copy of a home-screen icon, and only other sites show a preview.
    // relay.json depends on the server, so it is always fetched from the network.
    globIgnores: ["relay.json", "sw.js", "sitemap*.xml", "*.txt", "icon-*.png", "**/preview.jpg"],
    // These are named after their contents, so an open page can still find them after an update.
    dontCacheBustURLsMatching: /^_astro\/|\.pf_\w+$/,
  });
  if (warnings.length) throw new Error(warnings.join("\n"));
  // Pages and their scripts come before the search index, in case the visit is a short one.
  const isSearchIndex = ({ url }: { url: string }) => Number(url.startsWith("pagefind/"));
  const files = manifestEntries?.sort(
    (a, b) => isSearchIndex(a) - isSearchIndex(b) || a.url.localeCompare(b.url),
  );
  await build({
    entryPoints: ["src/offline/worker.ts"],
    outfile: join(dist, "sw.js"),
    bundle: true,
    minify: true,
    define: { FILES: JSON.stringify(files), "process.env.NODE_ENV": '"production"' },
  });
}
