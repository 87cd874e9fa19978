import { execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("the first start installs, even if the user's .npmrc sets allow-scripts, and the next does not", () => {
  const cwd = mkdtempSync(join(tmpdir(), "two-midnights-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  mkdirSync(join(cwd, "node_modules"));
  cpSync("scripts/install.mjs", join(cwd, "install.mjs"));
  writeFileSync(join(cwd, "package.json"), '{ "scripts": { "start": "node install.mjs" } }');
  writeFileSync(join(cwd, "package-lock.json"), '{ "lockfileVersion": 3, "packages": {} }');
  writeFileSync(
    join(cwd, "user.npmrc"),
    "allow-scripts=esbuild\noffline=true\nupdate-notifier=false\n",
  );
  const start = () => execSync("npm start --userconfig user.npmrc", { cwd, encoding: "utf8" });

  expect(start()).toContain("Installing dependencies");
  expect(start()).not.toContain("Installing dependencies");
});
