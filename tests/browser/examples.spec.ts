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

const playScreen = (page) => page.locator("[data-part~=example-still]");
for (const game of GAMES) {
  test(
    `the example of ${game} steps to its end and back without saving anything`,
    { tag: "@slow" },
    async ({ page }) => {
      await visit(page, `${game}/example/`);
      const notes = await page.locator("[data-part~=transcript-why]").allTextContents();
      expect(notes.length).toBeGreaterThan(10);
      await expect(playScreen(page).locator("[data-part~=stage]")).toBeVisible();
      const first = await playScreen(page).innerText();
      for (const [at, note] of notes.entries()) {
        await expect(page.locator("[data-part~=example-why]:visible")).toHaveText(note);
        await expectNoSidewaysScroll(page);
        if (at === 4) await expectAccessible(page);
        if (at < notes.length - 1) await tap(page, "Next");
      }
      await expect.poll(() => playScreen(page).innerText()).not.toBe(first);
      for (let step = 1; step < notes.length; step++) await tap(page, "Back");
      await expect.poll(() => playScreen(page).innerText()).toBe(first);
      expect(await storedGames(page)).toEqual([]);
    },
  );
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
  await tap(page, "Next", "Next", "Next", "Next", "Take over from here");
  await page.waitForURL(/play/);
  await tap(page, "Undo");
  await expect(button(page, /^Stake 5/)).toBeVisible();
  expect(await storedGames(page)).toHaveLength(2);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });
  test("an example shows each new step on screen, and keeps its place", async ({ page }) => {
    await visit(page, "six-hours/example/");
    await expect(button(page, "Take over from here")).toBeInViewport({ ratio: 1 });
    await expect(playScreen(page).locator("[inert] [data-part~=stage]")).toBeVisible();
    await tap(page, "Next", "Next");
    await expect(page.locator("[data-part~=example-why]:visible")).toBeInViewport({ ratio: 1 });
    await page.reload();
    await expect(page.getByText(/^3 of \d+$/)).toBeVisible();
    await visit(page, "about/");
    await page.goBack();
    await expect(page.getByText(/^3 of \d+$/)).toBeVisible();
  });
});

test("the home page makes one roll of each game, and stores neither", async ({ page }) => {
  await visit(page, "");
  await button(page, /^Goal: the key/).click();
  await expect(button(page, /^Goal: the key/)).toContainText("It is yours.");
  for (const demo of [0, 1].map((nth) => page.getByRole("group", { name: "Try it" }).nth(nth))) {
    await button(demo, /^Roll/).click();
    await expect(demo.locator("[data-part~=die][data-rolled]")).not.toHaveCount(0);
  }
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
