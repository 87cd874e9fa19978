import { back, button, expect, tap, test, visit } from "../support/browser.ts";
import { ADDRESS, openEvening, writing } from "../support/open-game.ts";

const dialogs = (page) => page.getByRole("dialog");

async function expectBareStage(page) {
  await expect(dialogs(page)).toHaveCount(0);
  await expect(writing(page)).toBeVisible();
  expect(page.url()).toContain(ADDRESS);
}

test.beforeEach(async ({ page }) => {
  await openEvening(page);
  await visit(page, "about/");
  await visit(page, ADDRESS);
});

test("Back closes a drawer and then the story, and leaves only from the bare stage", async ({
  page,
}) => {
  await tap(page, "Menu", "Read the story", "Print, copy or save");
  await expect(dialogs(page)).toHaveCount(1);
  await back(page);
  await expect(dialogs(page)).toHaveCount(0);
  await expect(button(page, "Back to the game")).toBeVisible();
  await back(page);
  await expectBareStage(page);
  await back(page);
  await expect(page).toHaveURL(/about\/$/);
});

test("one Back leaves the game after its drawers were closed by their buttons", async ({
  page,
}) => {
  await tap(page, "Menu", "Read the story", "Print, copy or save", "Close", "Back to the game");
  await expectBareStage(page);
  await back(page);
  await expect(page).toHaveURL(/about\/$/);
});

test("a rule that was found from the menu closes to the game, by Back or by its button", async ({
  page,
}) => {
  for (const close of [back, () => tap(page, "Back to the game")]) {
    await tap(page, "Menu", "Find a rule");
    await page.getByRole("searchbox").fill("thwarting");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog", { name: "The rule" })).toContainText("Rival");
    await close(page);
    await expectBareStage(page);
  }
});

test("Forward and a reload show the bare stage, from which Back still leaves", async ({ page }) => {
  await tap(page, "Menu");
  await expect(dialogs(page)).toHaveCount(1);
  await back(page);
  await expectBareStage(page);
  await page.goForward();
  await expectBareStage(page);
  await tap(page, "Menu");
  await page.reload();
  await expectBareStage(page);
  await back(page);
  await expect(page).toHaveURL(/about\/$/);
});

test("the menu enters full screen, and leaves it", async ({ page }) => {
  const isFull = () => page.evaluate(() => !!document.fullscreenElement);
  await tap(page, "Menu", "Full screen");
  await expect.poll(isFull).toBe(true);
  await tap(page, "Menu", "Leave full screen");
  await expect.poll(isFull).toBe(false);
});

test("a stage is night in the light theme, and its story is paper", async ({ page }) => {
  const stage = page.locator("[data-part~=stage]");
  await page.emulateMedia({ colorScheme: "light" });
  await expect(stage).toHaveCSS("background-color", "rgb(25, 14, 16)");
  await tap(page, "Menu", "Read the story");
  await expect(stage).toHaveCSS("background-color", "rgb(248, 242, 228)");
});
