import { button, expect, PHONE, test } from "../support/browser.ts";
import { keepFallbackFonts, layoutShifts } from "../support/layout-shifts.ts";

test.use(PHONE);

/** Opens a chapter whose own script has not arrived, and returns a function that lets it finish loading. */
async function halfLoaded(page) {
  await keepFallbackFonts(page);
  let release;
  const released = new Promise((done) => (release = done));
  await page.route("**/Base.*.js", (route) => released.then(() => route.continue()));
  await page.goto("six-hours/rolling/", { waitUntil: "commit" });
  await page.locator("#search").waitFor({ state: "attached" });
  return async () => {
    release();
    await page.waitForLoadState();
  };
}

const lastSection = (page) => page.locator("main > section").last();
const topOf = async (page, id) => (await page.locator(id).boundingBox()).y;

test("the first demo answers before the page has loaded", { tag: "@slow" }, async ({ page }) => {
  await halfLoaded(page);
  const demo = page.locator("[data-part~=demo]").first();
  await expect(button(demo, "Roll again")).toBeEnabled();
  await demo.locator("[data-part~=demo-controls] button").first().click();
  await expect(demo.getByRole("status")).toContainText("The key is in your glove");
});

test("far sections are skipped only while a chapter loads", { tag: "@slow" }, async ({ page }) => {
  const finish = await halfLoaded(page);
  await expect(lastSection(page)).toHaveCSS("content-visibility", "auto");
  await finish();
  await expect(lastSection(page)).toHaveCSS("content-visibility", "visible");
  expect(await layoutShifts(page)).toEqual([]);
});

test("an anchor followed while a chapter loads stays put", { tag: "@slow" }, async ({ page }) => {
  const finish = await halfLoaded(page);
  await page.locator("main").getByRole("link", { name: "a table" }).click();
  await expect(lastSection(page)).toHaveCSS("content-visibility", "visible");
  const top = await topOf(page, "#second-danger");
  expect(top).toBeCloseTo(64, -1);
  await finish();
  expect(await topOf(page, "#second-danger")).toBe(top);
});

test("a reload keeps the reader's place", { tag: "@slow" }, async ({ page }) => {
  await keepFallbackFonts(page);
  await page.goto("six-hours/rolling/");
  await page.locator("#holding-back").scrollIntoViewIfNeeded();
  const top = await topOf(page, "#holding-back");
  await page.reload();
  await expect.poll(() => topOf(page, "#holding-back")).toBeCloseTo(top, -1);
});
