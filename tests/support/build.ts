import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { buildSite } from "../../scripts/build-site.ts";

export const BASE = "/two-midnights/";
export const SITE = ".test-site/site";
/** A second deploy: its owner has added an original text and a book, and every script differs. */
export const NEXT_SITE = ".test-site/next";

const env = { BASE_PATH: "two-midnights", SITE_URL: "https://example.org", GITHUB_REPOSITORY: "" };
const WORKFLOW = {
  GITHUB_SERVER_URL: "https://git.example.org",
  GITHUB_REPOSITORY: "owner/fork",
  GITHUB_REF_NAME: "main",
};

const PARTS = [
  "package.json",
  "package-lock.json",
  "astro.config.mjs",
  "tsconfig.json",
  "tsconfig.package.json",
  ".gitignore",
  "scripts",
  "src",
  "content",
  "public",
];

/** A fresh copy of what it takes to build the site and the package, as a fork would have. */
export function copyProject(to) {
  rmSync(to, { recursive: true, force: true });
  for (const part of PARTS) cpSync(part, join(to, part), { recursive: true });
}

export function buildFirst() {
  rmSync(SITE, { recursive: true, force: true });
  buildSite(".", SITE, env);
}

export function buildNext() {
  const fork = ".test-site/fork";
  copyProject(fork);
  rmSync(`${fork}/content/originals`, { recursive: true, force: true });
  mkdirSync(`${fork}/content/originals`);
  cpSync("tests/fixtures/made-up-original.md", `${fork}/content/originals/six-hours.md`);
  // The added book is saved as Windows would save it.
  mkdirSync(`${fork}/content/low-tide`);
  for (const file of readdirSync("tests/fixtures/added-book")) {
    const text = readFileSync(`tests/fixtures/added-book/${file}`, "utf8");
    writeFileSync(`${fork}/content/low-tide/${file}`, `\uFEFF${text.replaceAll("\n", "\r\n")}`);
  }
  renameSync(`${fork}/astro.config.mjs`, `${fork}/first.config.mjs`);
  cpSync("tests/fixtures/next-edition.config.mjs", `${fork}/astro.config.mjs`);
  buildSite(fork, `${fork}/dist`, { ...env, ...WORKFLOW });
  rmSync(NEXT_SITE, { recursive: true, force: true });
  renameSync(`${fork}/dist`, NEXT_SITE);
}
