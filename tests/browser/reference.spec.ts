import { expect, tap, test, visit } from "../support/browser.ts";

test("the reference's Print button prints it", async ({ page }) => {
  await visit(page, "six-hours/reference/");
  await page.evaluate(() => (window.print = () => (document.title = "Printed")));
  await tap(page, "Print");
  await expect(page).toHaveTitle("Printed");
});

test("the reference is printed in the book's own face", async ({ page }) => {
  await visit(page, "six-hours/reference/");
  await page.evaluate(() => document.fonts.ready);
  // A face that comes late is skipped for that page, so the second visit is the sure one.
  await page.reload();
  const faces = (await page.pdf()).toString("latin1").match(/(?<=BaseFont \/\w+\+)[a-z]+/gi);
  expect(faces).toContain("Alegreya");
});

test("each chance on the reference stands under a stake and beside a number of dice", async ({
  page,
}) => {
  await visit(page, "midnight-and-sea/reference/");
  const odds = page.getByRole("table");
  await expect(odds.getByRole("columnheader")).toHaveCount(6);
  await expect(odds.getByRole("row", { name: /^1 die/ }).getByRole("cell")).toHaveText([
    "83%",
    "67%",
    "50%",
    "33%",
    "17%",
  ]);
});
