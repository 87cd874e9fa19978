import { button, expect, KEY, press, tap, test, visit } from "../support/browser.ts";
import { LAUNCH } from "../support/launch.ts";

// Playwright turns the back/forward cache off unless it is told not to.
test.use({ launchOptions: { ...LAUNCH, ignoreDefaultArgs: ["--disable-back-forward-cache"] } });

/** Adds a control after the page's scripts have run, as an island does. */
const drawLate = (page, html) =>
  page.evaluate(
    (html) => document.querySelector("main").insertAdjacentHTML("afterbegin", html),
    html,
  );

test("a theme chosen on a later page holds after Back", async ({ page }) => {
  await visit(page, "about/");
  await page.evaluate(() => (window.neverReloaded = true));
  await visit(page, "glossary/");
  await drawLate(page, "<button data-toggle-theme>Late toggle</button>");
  await tap(page, "Late toggle");
  await expect(button(page, "Late toggle")).toHaveAttribute("aria-pressed", "true");
  expect(await page.evaluate((key) => localStorage[`${key}theme`], KEY)).toBe("dark");

  await page.goBack({ waitUntil: "commit" });
  await expect
    .poll(() => page.evaluate(() => [window.neverReloaded, document.documentElement.dataset.theme]))
    .toEqual([true, "dark"]);
});

test("a reader keeps their place in a chapter across a reload", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  // A font that is only in time for the second load would move the text too.
  await page.route("**/*.woff2", (route) => route.fulfill({ status: 204 }));
  await visit(page, "six-hours/rolling/");
  const heading = page.locator("#hinder-and-help");
  await heading.evaluate((heading) => heading.scrollIntoView({ behavior: "instant" }));
  const { y } = await heading.boundingBox();
  await page.reload();
  await expect.poll(async () => Math.abs((await heading.boundingBox()).y - y)).toBeLessThan(2);
});

test("search opens from a late button, and by its keys on any layout", async ({ page }) => {
  await visit(page, "about/");
  const search = page.getByRole("searchbox");
  for (const [keys, opens] of [
    [{ key: "K", code: "KeyK", ctrlKey: true }, true],
    [{ key: "л", code: "KeyK", ctrlKey: true }, true],
    [{ key: "k", code: "KeyV", metaKey: true }, true],
    [{ key: "t", code: "KeyK", ctrlKey: true }, false],
    [{ key: "K", code: "KeyK", ctrlKey: true, shiftKey: true }, false],
  ]) {
    await page.locator("body").dispatchEvent("keydown", keys);
    await expect(search, JSON.stringify(keys)).toBeVisible({ visible: opens });
    await page.keyboard.press("Escape");
  }
  await drawLate(page, "<button data-open-search>Late search</button>");
  await tap(page, "Late search");
  await expect(search).toBeFocused();
});

test("Enter that confirms an input method's word opens no result", async ({ page }) => {
  await visit(page, "about/");
  await page.keyboard.press("/");
  const search = page.getByRole("searchbox");
  await search.fill("kitty");
  await expect(page.getByRole("list", { name: "Results" })).toContainText("kitty");
  await search.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await search.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await expect(search).toBeVisible();
  await search.press("Enter");
  await expect(page).toHaveURL(/#kitty$/);
});

test("a rule opens over a game and over its other dialogs, with no demo", async ({
  page,
  host,
  faults,
}) => {
  await visit(page, "six-hours/play/");
  const game = page.url();
  await drawLate(
    page,
    `<dialog aria-label="Drawer">
      <a data-rule href="../hours/#events">Events</a> <a data-rule href="../rolling/#assigning">Assigning</a>
    </dialog>`,
  );
  await page.evaluate(() => document.querySelector("main > dialog").showModal());
  const rule = page.getByRole("dialog", { name: "The rule" });

  await press(page.getByRole("link", { name: "Events" }));
  await expect(rule.getByRole("heading", { level: 2 })).toHaveId("events");
  await expect(rule.getByRole("listitem").first()).toHaveCSS("list-style-type", "none");
  await expect(rule.getByRole("button")).toHaveText(["Back to the game"]);
  const term = rule.locator("[data-part~=term]").first();
  const definition = rule.getByText(await term.getAttribute("data-means"));
  await press(term);
  await expect(definition).toBeInViewport({ ratio: 1 });
  expect(page.context().pages(), "a term opens no tab").toHaveLength(1);
  await tap(page, "Back to the game");
  await expect(page.getByRole("link", { name: "Events" })).toBeFocused();

  host.down = true;
  await press(page.getByRole("link", { name: "Assigning" }));
  await expect(rule).toContainText("could not be loaded");
  expect(faults.splice(0)).toEqual([expect.stringContaining("Failed to load resource")]);
  host.down = false;
  await page.keyboard.press("Escape");

  await page.keyboard.press("Control+k");
  await page.getByRole("searchbox").fill("thwarting");
  await page.keyboard.press("Enter");
  await expect(rule.getByRole("heading", { level: 2 })).toHaveId("thwarting");
  expect(page.url()).toBe(game);
});
