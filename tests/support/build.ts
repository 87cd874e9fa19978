import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { buildSite } from "../../scripts/build-site.ts";

export const BASE = "/two-midnights/";
export const SITE = ".test-site/site";
/** A second deploy: its owner has added an original text, and some of its scripts differ. */
export const NEXT_SITE = ".test-site/next";

const env = { BASE_PATH: "two-midnights", SITE_URL: "https://example.org" };

export function buildFirst() {
  rmSync(SITE, { recursive: true, force: true });
  buildSite(".", SITE, env);
}

export function buildNext() {
  const copy = ".test-site/source";
  for (const folder of [copy, NEXT_SITE]) rmSync(folder, { recursive: true, force: true });
  for (const part of [
    "astro.config.mjs",
    "package.json",
    "tsconfig.json",
    "src",
    "content",
    "public",
  ])
    cpSync(part, `${copy}/${part}`, { recursive: true });
  rmSync(`${copy}/content/originals`, { recursive: true, force: true });
  mkdirSync(`${copy}/content/originals`);
  cpSync("tests/fixtures/made-up-original.md", `${copy}/content/originals/six-hours.md`);
  for (const script of ["client/search-dialog.ts", "search/worker.ts", "state/session.ts"])
    writeFileSync(
      `${copy}/src/${script}`,
      `${readFileSync(`src/${script}`, "utf8")}\nglobalThis.edition = 2;\n`,
    );
  buildSite(copy, `${copy}/dist`, env);
  cpSync(`${copy}/dist`, NEXT_SITE, { recursive: true });
}
