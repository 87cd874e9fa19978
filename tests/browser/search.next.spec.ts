import { button, expect, expectAccessible, test, visit } from "../support/browser.ts";
import { NEXT_SITE } from "../support/build.ts";

/** Questions in a player's words, each with the anchor that answers it. The pairs are model-labelled. */
const QUESTIONS = [
  ["how many dice do I start with", "starting-dice"],
  ["end game", "last-dice"],
  ["endgame", "negating"],
  ["extra die", "invocations"],
  ["invocaton", "invocations"],
  ["liabilty", "using-liabilities"],
  ["navigater", "framing"],
  ["swap a die from my resevre", "swap"],
  ["what happens on a tie", "rolling"],
  ["I said I by accident in midnight", "slip-in-midnight"],
  ["how do I get to the sea", "by-choice"],
  ["who goes first", "first-voyager"],
  ["whose turn is next", "handover"],
  ["how big is the kitty", "kitty"],
  ["can I try again after failing", "retry"],
  ["get a burned action back", "reward"],
  ["rolled the same event twice", "repeats"],
  ["when does the hour end", "an-hour"],
  ["how do I win", "winning"],
  ["what do I do with leftover dice", "reserve"],
  ["partial success", "goal-die"],
  ["does my flaw make me reroll", "hinder-and-help"],
  ["lower the lover's number", "number"],
  ["how does the rival get dice", "earning-dice"],
  ["is my lover the rival", "unmasking"],
  ["refresh invocations", "refreshing"],
  ["can another player help me", "helping"],
  ["how to fold the paper", "the-sheet"],
  ["all my actions are burnt", "being-out"],
  ["delay a complication", "holding-back"],
  ["3d6", "assigning"],
  ["orca", "lists"],
  ["what do ones and sixes do", "bonus-dice"],
  ["maximum bet", "stake"],
];

const results = (page) => page.getByRole("list", { name: "Results" }).getByRole("link");

async function ask(page, query) {
  await page.getByRole("searchbox").fill(query);
  await expect(page.locator("#search-results")).toHaveAttribute("aria-busy", "false");
  return results(page).evaluateAll((links) =>
    links.map(({ hash, pathname }) => hash.slice(1) || pathname),
  );
}

test.beforeEach(async ({ page }) => {
  await visit(page, "about/");
  await page.keyboard.press("/");
});

test("a player's question finds its section in the first three results", async ({ page }) => {
  for (const [query, anchor] of QUESTIONS)
    expect.soft((await ask(page, query)).slice(0, 3), query).toContain(anchor);
});

test("nonsense finds nothing", async ({ page }) => {
  for (const query of [
    "xyzzy",
    "asdfghjkl",
    "dicezzzqq",
    "purple monkey dishwasher",
    "kittywampus",
    "<img src=x>",
    "???",
    "骰子",
    "qwerty uiop",
  ]) {
    expect.soft(await ask(page, query), query).toEqual([]);
    await expect
      .soft(page.locator("#search-status"))
      .toHaveText(`Nothing found for “${query}”.`, { timeout: 1000 });
  }
});

test("results show their game and an excerpt, filter, and work by keyboard", async ({ page }) => {
  await ask(page, "asset");
  await expect(results(page).first()).toContainText("Midnight and SEA");
  await expect(results(page).first().locator("mark").first()).toHaveText(/asset/i);
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Six Hours" }).check();
  await expect(results(page).filter({ hasText: "Midnight and SEA" })).toHaveCount(0);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+k");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/two-midnights\/six-hours\/rolling\/#hinder-and-help$/);
  await button(page, "Search").click();
  await page.keyboard.type("kitty");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/#kitty$/);
});

test.describe("an original text", () => {
  test.use({ deploy: NEXT_SITE });
  test("is searchable, linked, and keeps its marks", async ({ page }) => {
    await ask(page, "marmoset");
    await results(page).first().click();
    await expect(
      page
        .getByRole("navigation", { name: "Contents" })
        .getByRole("link", { name: "Original text" }),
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
});
