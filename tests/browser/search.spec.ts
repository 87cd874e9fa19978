import { button, expect, expectAccessible, test, visit } from "../support/browser.ts";
import { ask, results } from "../support/search.ts";

test("a result shows its book and the sentence that answers, and can be filtered", async ({
  page,
}) => {
  await visit(page, "midnight-and-sea/crossing/");
  await button(page, "Search").click();
  await ask(page, "can I reroll");
  await expect(results(page).first()).toContainText("Midnight and SEA");
  await expect(results(page).first()).toHaveAttribute("href", /#retry$/);
  await expectAccessible(page);

  await page.getByRole("radio", { name: "Six Hours" }).check();
  await expect(results(page).first()).toHaveAttribute("href", /#hinder-and-help$/);
  await expect(results(page).filter({ hasText: "Midnight and SEA" })).toHaveCount(0);

  await ask(page, "Invocation");
  await expect(results(page).first().locator("mark").first()).toHaveText(/^Invocation/);

  await ask(page, "<img src=x> xyzzy");
  await expect(page.getByText("Nothing found for “<img src=x> xyzzy”.")).toBeVisible();
});

test("arrows pick a result, and Enter waits for the first", async ({ page }) => {
  await visit(page, "about/");
  await page.keyboard.press("/");
  await page.keyboard.type("kitty");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/midnight-and-sea\/setup\/#kitty$/);

  await visit(page, "about/");
  await page.keyboard.press("Control+k");
  await ask(page, "reserve");
  const second = await results(page).nth(1).getAttribute("href");
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(second);
});

test(
  "closing search cancels an Enter that is still waiting",
  { tag: "@slow" },
  async ({ page }) => {
    let release;
    const released = new Promise((done) => (release = done));
    await page.route("**/catalogue.json", (route) => released.then(() => route.continue()));
    await visit(page, "about/");
    await page.keyboard.press("/");
    await page.keyboard.type("kitty");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Escape");
    await page.evaluate(() => addEventListener("click", () => (window.followed = true), true));
    release();
    await expect(page.locator("#search-results a").first()).toBeAttached();
    expect(await page.evaluate(() => window.followed)).toBeUndefined();
  },
);

test("search says when it cannot load", async ({ page, host, faults }) => {
  await visit(page, "about/");
  host.down = true;
  await page.keyboard.press("/");
  await expect(page.getByText("Search could not be loaded.")).toBeVisible();
  await page.close();
  faults.length = 0;
});
