import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { LAUNCH } from "../support/launch.ts";
import { freePort } from "../support/ports.ts";

/** For each engine, the command that starts its driver and what to ask of it. */
export const ENGINES = {
  WebKit: {
    command: ["xvfb-run", "-a", "-s", "-screen 0 1400x1100x24", "WebKitWebDriver"],
    capabilities: () => ({ browserName: "MiniBrowser" }),
  },
  Firefox: {
    command: ["geckodriver", "--websocket-port=0"],
    capabilities: () => ({
      browserName: "firefox",
      // No name resolves, so nothing but loopback can be reached.
      "moz:firefoxOptions": { args: ["-headless"], prefs: { "network.dns.disabled": true } },
    }),
  },
  Chromium: {
    command: ["chromedriver"],
    capabilities: () => ({
      browserName: "chrome",
      "goog:chromeOptions": {
        binary: LAUNCH.executablePath,
        args: ["--headless", ...LAUNCH.args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
      },
    }),
  },
};

/** Starts a browser whose profile, caches and downloads all go in the folder `home`. */
export async function launch(engine, home) {
  const { command, capabilities } = ENGINES[engine];
  const port = await freePort();
  const child = spawn(command[0], [...command.slice(1), `--port=${port}`], {
    // In a group of its own, so that the display and the browser end with it.
    detached: true,
    stdio: "ignore",
    env: { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8" },
  });
  await once(child, "spawn");
  const end = () => process.kill(-child.pid);
  try {
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, 60_000);
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(address)
      .withCapabilities(capabilities())
      .build();
    return { driver, stop: () => driver.quit().finally(end) };
  } catch (error) {
    end();
    throw error;
  }
}
