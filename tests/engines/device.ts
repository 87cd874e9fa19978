import { expect, test as base } from "@playwright/test";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { serveWithRelay } from "#cli/site.ts";
import { DOUBLE_TAP_MS } from "#client/double-tap.ts";
import { BASE, SITE } from "../support/build.ts";
import { launch } from "./engines.ts";
import { catchDownload, findNamed, isAtRest, noteFaults, storedGames } from "./in-page.ts";

/** Tries until nothing throws, and gives the result. A browser that has crashed fails at once. */
async function eventually(attempt) {
  for (const deadline = Date.now() + 15_000; ; await sleep(50))
    try {
      return await attempt();
    } catch (error) {
      if (error.name === "NoSuchSessionError")
        throw new Error("The page crashed.", { cause: error });
      if (Date.now() > deadline) throw error;
    }
}

const patternOf = (name) =>
  typeof name === "string" ? `^${name.replace(/[^\w ]/g, "\\$&")}$` : name.source;

/** What a person does with a browser. Every step waits for what it needs. */
function deviceOf(driver, site, home) {
  const run = (script, ...values) => driver.executeScript(script, ...values);

  async function named(selector, name) {
    const element = await run(findNamed, selector, patternOf(name));
    if (!element) throw new Error(`No ${selector} named ${name} is shown.`);
    return element;
  }

  async function press(selector, name) {
    await eventually(async () => {
      const element = await named(selector, name);
      expect(await run(isAtRest, element), `${name} is at rest`).toBe(true);
      await element.click();
    });
    await sleep(DOUBLE_TAP_MS);
  }

  const field = (name) => eventually(() => named("input, textarea", name));

  return {
    press,
    run,
    async visit(path) {
      await driver.get(new URL(path, site).href);
      await run(noteFaults);
    },
    async reload() {
      await driver.navigate().refresh();
      await run(noteFaults);
    },
    async tap(...names) {
      for (const name of names) await press("button", name);
    },
    scrollTo: (selector, name) =>
      eventually(async () => run(isAtRest, await named(selector, name))),
    type: async (name, text) => (await field(name)).sendKeys(text),
    valueOf: async (name) => (await field(name)).getProperty("value"),
    /** Waits for an element with that label or text. */
    sees: (selector, name) => eventually(() => named(selector, name)),
    isAt: (address) =>
      eventually(async () => expect(await driver.getCurrentUrl()).toMatch(address)),
    hasSaved: (text) => eventually(async () => expect(`${await run(storedGames)}`).toContain(text)),
    async download(name) {
      await run(catchDownload);
      await press("button", name);
      return run(() => window.offered);
    },
    async offerFile(text) {
      const file = join(home, "offered.json");
      writeFileSync(file, text);
      await (await eventually(() => named("input[type=file]", /./))).sendKeys(file);
    },
  };
}

/** `device()` starts a browser with an empty profile, in the project's engine or the one named. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  async site({}, use) {
    const { server, stop } = await serveWithRelay(SITE, 0, "127.0.0.1");
    await use(`http://127.0.0.1:${server.address().port}${BASE}`);
    await stop();
  },
  async device({ site }, use, info) {
    const started = [];
    await use(async (engine = info.project.name) => {
      const home = mkdtempSync(join(tmpdir(), "two-midnights-"));
      const { driver, stop } = await launch(engine, home);
      started.push({ driver, stop, home });
      // As tall as a phone's page. Desktop browsers allow no narrower window.
      const bars = await driver.executeScript(() => outerHeight - innerHeight);
      await driver
        .manage()
        .window()
        .setRect({ width: 500, height: 664 + bars });
      return deviceOf(driver, site, home);
    });
    const endings = started.map(async ({ driver, stop, home }, at) => {
      try {
        if (info.status !== "passed")
          writeFileSync(info.outputPath(`${at}.png`), await driver.takeScreenshot(), "base64");
        expect.soft(await driver.executeScript(() => sessionStorage.faults ?? "")).toBe("");
      } finally {
        await stop();
        rmSync(home, { recursive: true, force: true, maxRetries: 5 });
      }
    });
    await Promise.all(endings);
  },
});
