import { expect, GAMES, test, visit } from "../support/browser.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const cell = (page, title, column) =>
  page
    .getByRole("table", { name: title })
    .getByRole("row", { name: new RegExp(`^${column} `) })
    .getByRole("cell");

test("the charts follow their controls", async ({ page }) => {
  await visit(page, "midnight-and-sea/odds/");
  await expect(page.getByText("most often worth 1 or 2.")).toBeVisible();
  await page.getByRole("slider", { name: "Dice" }).fill("2");
  await page.getByRole("slider", { name: "Stake" }).fill("5");
  await expect(cell(page, "Chance to resolve with 2 dice", 5)).toHaveText("31%");
  await expect(cell(page, "Dice won", 4)).toHaveText("2.2");
  await expect(cell(page, "With an Asset", "Asset")).toHaveText("52%");

  await visit(page, "six-hours/odds/");
  await expect(cell(page, "At least partial", 3)).toHaveText("96%");
  await page.getByRole("checkbox", { name: "Helped" }).check();
  await expect(cell(page, "At least partial", 3)).toHaveText("99%");
  await page.getByLabel("Your reserve").fill("4 4 4");
  await page.getByRole("slider", { name: "still to roll" }).fill("1");
  await expect(page.getByText("can stop the Rival 67%")).toBeVisible();
});

test("every chart's table reaches a screen reader, on screen or off", async ({ page, context }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const browser = await context.newCDPSession(page);
  for (const game of GAMES) {
    await visit(page, `${game}/odds/`);
    const { nodes } = await browser.send("Accessibility.getFullAXTree");
    const tables = nodes.filter(({ ignored, role }) => !ignored && role?.value === "table");
    expect(tables.length).toBeGreaterThan(0);
    expect(tables).toHaveLength(await page.locator("[data-part~=chart]").count());
  }
});
