import { chromium } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { LAUNCH } from "./launch.ts";

/** Starts a browser of its own on a profile folder, which can be killed with all its processes. */
export async function killableBrowser(profile) {
  const flags = ["--headless", "--no-sandbox", "--no-first-run", "--disable-background-networking"];
  const child = spawn(
    LAUNCH.executablePath,
    [
      ...LAUNCH.args,
      ...flags,
      "--disable-component-update",
      "--remote-debugging-port=0",
      `--user-data-dir=${profile}`,
      "about:blank",
    ],
    { detached: true, stdio: ["ignore", "ignore", "pipe"] },
  );
  const exited = once(child, "exit");
  const address = await new Promise((found) =>
    child.stderr.on("data", (output) => {
      const [listening] = /ws:\/\/\S+/.exec(output) ?? [];
      if (listening) found(listening);
    }),
  );
  const [context] = (await chromium.connectOverCDP(address)).contexts();
  return {
    page: context.pages()[0],
    async kill() {
      if (child.signalCode === null) process.kill(-child.pid, "SIGKILL");
      await exited;
    },
  };
}
