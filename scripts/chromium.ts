import { chromium } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];

const onPath = (name: string): string[] =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .filter(existsSync);

const found = (): string | undefined =>
  [...NAMES.flatMap(onPath), chromium.executablePath()].find(existsSync);

/** The browser for tests and benchmarks: from CHROMIUM_PATH or PATH, or else installed now. */
export function chromiumPath(): string {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen))
    throw new Error(`CHROMIUM_PATH is “${chosen}”, and there is no such file.`);
  if (!chosen && !found()) {
    const debianRoot = process.getuid?.() === 0 && onPath("apt-get").length;
    spawnSync(
      debianRoot
        ? "apt-get update && apt-get install -y chromium"
        : "npx playwright install chromium",
      { shell: true, stdio: "inherit" },
    );
  }
  const path = chosen || found();
  if (!path)
    throw new Error(
      "Chromium was not found and could not be installed. Install it (on Debian: sudo apt-get install chromium), or set CHROMIUM_PATH to a Chrome or Chromium program.",
    );
  return path;
}
