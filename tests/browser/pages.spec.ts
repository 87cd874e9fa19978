import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import {
  button,
  CHAPTERS,
  endGesture,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  GAMES,
  KEY,
  PAGES,
  PHONE,
  test,
  visit,
} from "../support/browser.ts";
import { keepFallbackFonts, layoutShifts } from "../support/layout-shifts.ts";

const total = (sizes) => sizes.reduce((sum, size) => sum + size, 0);

test.use(PHONE);

// fonts.spec.ts measures what the fonts' arrival moves. Nothing else may move anything.
test.beforeEach(({ page }) => keepFallbackFonts(page));

/** One page of each kind is checked in `npm test`, and the rest in the full run. */
const SAMPLE = ["", "six-hours/rolling/", "six-hours/play/", "midnight-and-sea/play/"];

for (const path of PAGES) {
  const tag = SAMPLE.includes(path) ? [] : "@slow";
  test(
    `/${path} is accessible, fits 320 px, does not shift and is within its budgets`,
    { tag },
    async ({ page }) => {
      const responses = [];
      page.on("response", (response) => responses.push(response));
      const sizesOf = (extension) =>
        Promise.all(
          responses
            .filter((response) => response.url().endsWith(extension))
            .map(async (response) => gzipSync(await response.body()).length),
        );
      await visit(page, path);
      await page.waitForLoadState("networkidle");
      expect(await layoutShifts(page)).toEqual([]);

      const inline = gzipSync(
        (await page.locator("script:not([src])").allTextContents()).join(""),
      ).length;
      const script = inline + total(await sizesOf(".js"));
      const budget = CHAPTERS.includes(path) ? 80_000 : 150_000;
      expect.soft(script, "its JavaScript").toBeLessThanOrEqual(budget);
      const urls = responses.map((response) => response.url());
      expect(urls.filter((url) => /pagefind|search-dialog|worker/.test(url))).toEqual([]);

      const policy = await page
        .locator("meta[http-equiv=content-security-policy]")
        .getAttribute("content");
      expect(policy).toMatch(/script-src 'self'/);
      expect(policy).not.toMatch(/unsafe-/);
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    },
  );
}

test(
  "a stored practice table shifts nothing as its islands hydrate",
  { tag: "@slow" },
  async ({ page }) => {
    for (const game of GAMES)
      await page.addInitScript(
        ([key, text]) => (localStorage[key] = text),
        [`${KEY}practice:${game}`, readFileSync(`tests/fixtures/practice-v1-${game}.json`, "utf8")],
      );
    for (const path of [
      "six-hours/gift/#try-the-gift",
      "six-hours/rolling/#try-a-roll",
      "six-hours/lover/#make-the-lover",
      "midnight-and-sea/playing-well/#rehearse",
      "midnight-and-sea/sheet/",
    ]) {
      await visit(page, path);
      await page.waitForLoadState("networkidle");
      await expect(page.locator("[data-part~=tool][data-restored]")).toBeInViewport();
      expect(await layoutShifts(page), path).toEqual([]);
    }
  },
);

test("a saved game shifts nothing on the pages that show it", async ({ page }) => {
  for (const game of GAMES)
    await page.addInitScript(
      ([key, text]) => (localStorage[key] = text),
      [`${KEY}game:${game}`, readFileSync(`tests/fixtures/save-v1-${game}.json`, "utf8")],
    );
  for (const path of ["", "games/", ...GAMES.map((game) => `${game}/play/?game=${game}`)]) {
    await visit(page, path);
    await expect(
      page
        .getByText(/^Continue/)
        .or(button(page, "Undo"))
        .first(),
    ).toBeVisible();
    await page.waitForLoadState("networkidle");
    expect(await layoutShifts(page), path).toEqual([]);
  }
});

test("the desktop layout is accessible too", { tag: "@slow" }, async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const path of ["", "six-hours/rolling/", "midnight-and-sea/reference/"]) {
    await visit(page, path);
    await expectAccessible(page);
  }
});

test("an unknown address gets the 404 page, with working links", async ({ page, faults }) => {
  expect((await page.goto("six-hours/no/such/")).status()).toBe(404);
  expect(faults.splice(0)).toEqual([expect.stringContaining("404")]);
  await page.getByRole("main").getByRole("link", { name: "Midnight and SEA" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Midnight and SEA");
});

test("the theme follows the system until it is chosen, and then lasts", async ({ page }) => {
  await visit(page, "about/");
  const ground = () =>
    page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const light = await ground();
  await page.getByLabel("Contents").first().tap();
  await page.getByRole("button", { name: "Dark theme" }).click();
  // With the page's script files held back, only the inline one can have set the theme.
  await page.route("**/*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "" }),
  );
  await page.goto("glossary/");
  expect(await ground()).not.toBe(light);
  expect(await page.evaluate((key) => localStorage[`${key}theme`], KEY)).toBe("dark");
});

test.describe("a term", () => {
  test("opens its definition on hover, focus or tap, and links to the glossary", async ({
    page,
  }) => {
    await visit(page, "midnight-and-sea/");
    const term = page.locator("[data-part~=term][href$='#kitty']").first();
    const definition = page.getByText(await term.getAttribute("data-means"));
    for (const open of ["hover", "focus", "tap"]) {
      await term[open]();
      await expect(definition).toBeVisible();
      await page.keyboard.press("Escape");
      await expect(definition).toBeHidden();
    }
    await page.evaluate(endGesture);
    await term.tap();
    await page.evaluate(endGesture);
    await definition.getByRole("link").tap();
    await expect(page).toHaveURL(/glossary\/#kitty$/);
  });
});

test("on a phone the chrome is one bar, whose menu leads to every chapter and tool", async ({
  page,
}) => {
  await visit(page, "six-hours/rolling/");
  expect((await page.getByRole("banner").boundingBox()).height).toBeLessThanOrEqual(56);
  const contents = page.getByRole("navigation", { name: "Contents" });
  await expect(contents).toBeHidden();
  await page.getByLabel("Contents").first().tap();
  for (const name of ["Play", "Odds", "Midnight and SEA", "Saved games"])
    await expect(contents.getByRole("link", { name, exact: true })).toBeAttached();
  await expectAccessible(page);
  await expect(contents.locator("[href$='/six-hours/gift/']")).toBeAttached();
  await contents.locator("[href='#goal-die']").tap();
  await expect(contents).toBeHidden();
  await expect(page.locator("#goal-die")).toBeInViewport();
});

test("at 400% zoom no bar sticks over the page", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  for (const path of ["six-hours/odds/", "midnight-and-sea/example/", "six-hours/rolling/"]) {
    await visit(page, path);
    const stuck = await page
      .locator("body *:visible")
      .evaluateAll((all) =>
        all
          .filter((one) => /sticky|fixed/.test(getComputedStyle(one).position))
          .map(({ className }) => className),
      );
    expect(stuck, path).toEqual([]);
  }
});
