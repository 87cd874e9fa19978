import { expect, expectAccessible, test, visit } from "../support/browser.ts";
import { NEXT_SITE } from "../support/build.ts";
import { ask, results } from "../support/search.ts";

test.use({ deploy: NEXT_SITE });

test("an original text is searchable, linked, and keeps its marks", async ({ page }) => {
  await visit(page, "about/");
  await page.keyboard.press("/");
  await ask(page, "marmoset");
  await results(page).first().click();
  await expect(
    page.getByRole("navigation", { name: "Contents" }).getByRole("link", { name: "Original text" }),
  ).toBeVisible();
  expect(await page.locator(".original").innerText()).toBe(
    "A Made-Up Game\n\nYou are a marmoset † a lamplighter † a small ghost\nPear | Quince | Medlar |\nSloe | Damson\n\nWho am I? _____ and _____\n_____\n{braces} <b>tags</b> and A\\B\n\n<https://example.org/made_up__game>",
  );
  await expect(page.locator(".original a")).toHaveAttribute(
    "href",
    "https://example.org/made_up__game",
  );
  await expectAccessible(page);
  await visit(page, "midnight-and-sea/");
  await expect(page.getByText("Original text")).toHaveCount(0);
});
