import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

/** Builds the Astro project in `root` with that project's own Astro, or else with ours. */
export function buildSite(
  root: string,
  outDir: string,
  env: Record<string, string> = {},
  modules = "node_modules",
): void {
  execFileSync(
    process.execPath,
    [resolve(modules, "astro/astro.js"), "build", "--outDir", resolve(outDir)],
    {
      cwd: root,
      env: { ...process.env, ASTRO_TELEMETRY_DISABLED: "1", ...env },
      stdio: ["ignore", "ignore", "inherit"],
    },
  );
}
