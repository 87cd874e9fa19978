import { setTimeout as sleep } from "node:timers/promises";
import { hydrated, expect, KEY, PHONE, tap, test, visit } from "../support/browser.ts";
import { killableBrowser } from "../support/killable.ts";
import { releasedLink } from "../support/released.ts";

const textbox = (page, name) => page.getByRole("textbox", { name }).first();
const POCKET = releasedLink("character-midnight-and-sea").split("/two-midnights/")[1];

/** `open` shows a field in each kind of stored value, on a page that has just loaded. */
const PLACES = [
  { path: "six-hours/play/", open: async (page) => textbox(page, "Your name") },
  { path: "six-hours/hero/", open: async (page) => textbox(page, "Your name") },
  {
    path: POCKET,
    async open(page) {
      await tap(page, /is scared/);
      return page.getByLabel("The new Reaction");
    },
  },
];

test("a killed browser keeps what was typed in a set-up, a builder and a pocket sheet", async ({
  baseURL,
}, info) => {
  test.skip(process.platform === "win32", "Windows has no SIGKILL for a group of processes.");
  const profile = info.outputPath("profile");
  let browser = await killableBrowser(profile);
  async function fieldAt({ path, open }) {
    // At this size a character's link opens as a pocket sheet.
    await browser.page.setViewportSize(PHONE.viewport);
    await visit(browser.page, baseURL + path);
    return open(browser.page);
  }
  try {
    for (const place of PLACES) await (await fieldAt(place)).fill("These words stay.");
    // At most two seconds of typing may be lost.
    await sleep(2000);
    await browser.kill();
    browser = await killableBrowser(profile);
    for (const place of PLACES) await expect(await fieldAt(place)).toHaveValue("These words stay.");
  } finally {
    await browser.kill();
  }
});

test("a builder shows its stored value without waiting for the database", async ({ page }) => {
  await visit(page, "six-hours/hero/");
  await textbox(page, "Your name").fill("Ada");
  // The request to open the database is never answered.
  await page.addInitScript(
    () =>
      (IDBFactory.prototype.open = () =>
        Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } })),
  );
  await page.reload();
  await hydrated(page);
  await expect(textbox(page, "Your name")).toHaveValue("Ada");
});

test("a builder is restored from the database when localStorage has lost it", async ({ page }) => {
  await visit(page, "six-hours/hero/");
  await textbox(page, "Your name").fill("Ada");
  await visit(page, "six-hours/lover/");
  await page.evaluate((key) => localStorage.removeItem(key), `${KEY}practice:six-hours`);
  await visit(page, "six-hours/hero/");
  await expect(textbox(page, "Your name")).toHaveValue("Ada");
});
