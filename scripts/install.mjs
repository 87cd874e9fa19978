// Installs the dependencies if they are missing or out of date. It runs before anything is
// installed, so it is plain JavaScript; the type checker reads it all the same.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const STAMP = "node_modules/.installed-lock";

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Two Midnights needs Node 20.19 or later, and this is ${process.version}.`);
  process.exit(1);
}

const lock = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");
if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== lock) {
  console.log("Installing dependencies…");
  // `npm run` copies the user's allow-scripts setting into the environment, where an install
  // refuses it. The install reads the same setting from the .npmrc itself.
  delete process.env.npm_config_allow_scripts;
  const { status } = spawnSync("npm install --include=dev --no-save --no-audit --no-fund", {
    shell: true,
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(STAMP, lock);
}
