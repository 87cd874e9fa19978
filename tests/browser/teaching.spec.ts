import {
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  GAMES,
  storedGames,
  tap,
  test,
  visit,
} from "../support/browser.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const exhibit = (page) => page.getByRole("group", { name: "The play screen at this moment" });
const figure = (page, title, column) =>
  page
    .getByRole("table", { name: title })
    .getByRole("row", { name: new RegExp(`^${column} `) })
    .getByRole("cell");

for (const game of GAMES) {
  test(`the example of ${game} steps to its end and back without saving anything`, async ({
    page,
  }) => {
    await visit(page, `${game}/example/`);
    const notes = await page.locator("[data-part~=transcript-why]").allTextContents();
    expect(notes.length).toBeGreaterThan(10);
    const first = await exhibit(page).innerText();
    for (const [at, note] of notes.entries()) {
      await expect(page.locator("[data-part~=example-why]:visible")).toHaveText(note);
      await expectNoSidewaysScroll(page);
      if (at === 4) await expectAccessible(page);
      if (at < notes.length - 1) await tap(page, "Next");
    }
    expect(await exhibit(page).innerText()).not.toBe(first);
    for (let step = 1; step < notes.length; step++) await tap(page, "Back");
    expect(await exhibit(page).innerText()).toBe(first);
    expect(await storedGames(page)).toEqual([]);
  });
}

test("taking over turns that moment into a saved game, which can be played on and undone", async ({
  page,
}) => {
  await visit(page, "six-hours/example/");
  await tap(page, "Next", "Next", "Next", "Next", "Take over from here");
  await page.waitForURL(/play/);
  await tap(page, "So be it");
  await expect(page.getByRole("group", { name: "An Invocation returns" })).toBeVisible();
  await visit(page, "midnight-and-sea/example/");
  await tap(page, "Next", "Next", "Next", "Take over from here");
  await page.waitForURL(/play/);
  await tap(page, "Undo");
  await expect(button(page, /^Stake 5/)).toBeVisible();
  expect(await storedGames(page)).toHaveLength(2);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });
  test("an example shows each new step on screen, and keeps its place", async ({ page }) => {
    await visit(page, "six-hours/example/");
    await tap(page, "Next", "Next");
    await expect(page.locator("[data-part~=example-why]:visible")).toBeInViewport({ ratio: 1 });
    await button(page, "Next").press("Tab");
    await expect(
      exhibit(page).locator("[tabindex]").first(),
      "its board can be scrolled by keyboard",
    ).toBeFocused();
    await page.reload();
    await expect(page.getByText(/^3 of \d+$/)).toBeVisible();
    await visit(page, "about/");
    await page.goBack();
    await expect(page.getByText(/^3 of \d+$/)).toBeVisible();
  });
});

test("the home page makes one roll of each game, and keeps neither", async ({ page }) => {
  await visit(page, "");
  for (const demo of [0, 1].map((nth) => page.getByRole("group", { name: "Try it" }).nth(nth))) {
    await button(demo, /^Roll/).click();
    expect(await demo.locator("[data-part~=die][data-rolled]").count()).toBeGreaterThan(0);
  }
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("the charts follow their controls", async ({ page }) => {
  await visit(page, "midnight-and-sea/odds/");
  await expect(page.getByText("most often worth 1 or 2.")).toBeVisible();
  await page.getByRole("slider", { name: "Dice" }).fill("2");
  await page.getByRole("slider", { name: "Stake" }).fill("5");
  await expect(figure(page, "Chance to resolve with 2 dice", 5)).toHaveText("31%");
  await expect(figure(page, "Dice won", 4)).toHaveText("2.2");
  await expect(figure(page, "With an Asset", "Asset")).toHaveText("52%");

  await visit(page, "six-hours/odds/");
  await expect(figure(page, "At least partial", 3)).toHaveText("96%");
  await page.getByRole("checkbox", { name: "Helped" }).check();
  await expect(figure(page, "At least partial", 3)).toHaveText("99%");
  await page.getByLabel("Your reserve").fill("4 4 4");
  await page.getByRole("slider", { name: "still to roll" }).fill("1");
  await expect(page.getByText("can stop the Rival 67%")).toBeVisible();
});

test("every chart's table reaches a screen reader, on screen or off", async ({ page, context }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const browser = await context.newCDPSession(page);
  for (const game of GAMES) {
    await visit(page, `${game}/odds/`);
    const { nodes } = await browser.send("Accessibility.getFullAXTree");
    const tables = nodes.filter(({ ignored, role }) => !ignored && role?.value === "table");
    expect(tables.length).toBeGreaterThan(0);
    expect(tables).toHaveLength(await page.locator("[data-part~=chart]").count());
  }
});
