// The second edition's owner has added tests/fixtures/added-book/ as content/low-tide/, and no code.
import { existsSync } from "node:fs";
import { expect, expectAccessible, PHONE, test, visit } from "../support/browser.ts";
import { BASE, NEXT_SITE } from "../support/build.ts";
import { printed } from "../support/pdf.ts";
import { ask, results } from "../support/search.ts";

const NAME = "Low Tide & Lanterns";

test.use({ deploy: NEXT_SITE, ...PHONE });

test("it is on the home page and in the navigation, is read in order, and offers no stage", async ({
  page,
}) => {
  const toStage = page.locator(
    "a[href*='midnights/low-tide']:is([href*=play], [href*=example], [href*=odds], [href*=sheet])",
  );
  await visit(page, "");
  await expect(toStage).toHaveCount(0);
  await expect(page.getByRole("contentinfo").getByRole("link", { name: NAME })).toBeVisible();
  await page.getByRole("main").getByRole("link", { name: NAME }).first().click();
  for (const title of [NAME, "Walking out", "Coming back"]) {
    if (title !== NAME) await page.getByRole("link", { name: `Next ${title}` }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(toStage).toHaveCount(0);
    await expectAccessible(page);
  }
  await expect(page.getByRole("note", { name: "House rule" })).toContainText("House rule · Mercy");
});

test("search finds its sections once each, and marks a house rule", async ({ page }) => {
  await visit(page, "about/");
  await page.keyboard.press("/");
  await ask(page, "periwinkle");
  await expect(results(page)).toHaveCount(1);
  await expect(results(page)).toContainText([new RegExp(`${NAME}.*House rule: The youngest`)]);
  await ask(page, "gathers cockles");
  await results(page).first().click();
  await expect(page).toHaveURL(/low-tide\/walking-out\/#the-cockle-beds$/);
});

test("it has a preview and a booklet", async ({ page }) => {
  await visit(page, "low-tide/book/");
  await expect(page.locator("meta[property='og:image']")).toHaveAttribute(
    "content",
    `https://example.org${BASE}low-tide/preview.jpg`,
  );
  expect(existsSync(`${NEXT_SITE}/low-tide/preview.jpg`)).toBe(true);
  const [cover, inside, ...rest] = await printed(page, "A4");
  expect(cover.text).toContain("Lanterns");
  expect(inside.text).toMatch(
    /Contents.*Café stories.*Everyone carries.*Roll <3 dice \{or more\}.*periwinkle/,
  );
  expect(rest).toEqual([]);
});

test("“Edit this page” leads to the file in the owner's repository", async ({ page }) => {
  for (const [path, file] of [
    ["low-tide/", "low-tide/game.yaml"],
    ["low-tide/walking-out/", "low-tide/walking-out.md"],
    ["six-hours/", "six-hours/index.mdx"],
    ["six-hours/rulings/", "six-hours/rulings.yaml"],
    ["six-hours/reference/", "six-hours/reference.yaml"],
    ["about/", "about.mdx"],
  ]) {
    await visit(page, path);
    await expect(page.getByRole("link", { name: "Edit this page" })).toHaveAttribute(
      "href",
      `https://git.example.org/owner/fork/edit/main/content/${file}`,
    );
  }
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("it can still be read", async ({ page, host }) => {
    await visit(page, "glossary/");
    await expect
      .poll(() => page.evaluate(() => !!navigator.serviceWorker.controller), { timeout: 60_000 })
      .toBe(true);
    host.down = true;
    await visit(page, "low-tide/coming-back/");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Coming back");
  });
});
