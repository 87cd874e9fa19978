// Builds what the package ships: the site, the command and the rules with their types.
// npm runs this for `npm pack` and for an install from git, but also after a plain install in a
// checkout, where there is nothing to ship.
import { execSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { sep } from "node:path";

const { INIT_CWD = ".", npm_command = "" } = process.env;
const inCheckout = (realpathSync(INIT_CWD) + sep).startsWith(realpathSync(".") + sep);

if (!inCheckout || ["pack", "publish", "run", "run-script"].includes(npm_command)) {
  // Logs go to stderr, because `npm pack` prints the tarball's name on stdout.
  execSync("astro build && tsc -p tsconfig.package.json", {
    stdio: ["ignore", 2, 2],
    env: {
      ...process.env,
      BASE_PATH: "/",
      SITE_URL: "",
      GITHUB_REPOSITORY: "",
      ASTRO_TELEMETRY_DISABLED: "1",
    },
  });
}
