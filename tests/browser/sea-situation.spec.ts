import { button, expect, storedGames, tap, test } from "../support/browser.ts";
import { board, sitDown, writeDown } from "../support/table.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const question = (page) => board(page).locator("[data-part~=question]");

test("a situation typed for Midnight is not offered at SEA, and returns with the Voyager", async ({
  page,
}) => {
  await sitDown(page, 4);
  await writeDown(page, "The bridge is out");

  await tap(page, /Cross over/, /runs for the rooftops/, "Go on");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Wren, at SEA");
  await expect(board(page).getByText("The bridge is out", { exact: true })).toBeHidden();

  await tap(page, /Cross over/, /reading the currents/, "Go on", "Write it down");
  await expect(page.getByRole("textbox")).toHaveValue("The bridge is out");
});

test("a draw is changed piece by piece, survives a reload, and reaches the story with its answers", async ({
  page,
}) => {
  await sitDown(page, 2);
  const first = await question(page).innerText();
  const place = await button(page, /^Where:/).getAttribute("aria-label");
  await tap(page, "Another of our questions", "Draw another Place", /^Who:/, "Waif");
  await tap(page, /^Who:/, "Add a second", "Priest", /^With what:/, "No Thing");
  await expect(question(page)).not.toHaveText(first);
  await expect(button(page, /^Where:/)).not.toHaveAttribute("aria-label", place);
  const asked = await question(page).innerText();

  await expect
    .poll(async () => JSON.parse((await storedGames(page))[0]).game.situation.drawn?.items)
    .toEqual(["Priest", "Waif", expect.any(String)]);
  await page.reload();
  await expect(button(page, /^Who: Priest, Waif/)).toBeVisible();
  await expect(button(page, /^With what: none/)).toBeVisible();
  await expect(question(page)).toHaveText(asked);

  await tap(page, "The scene is set", /is scared/);
  const how = await question(page).innerText();
  await writeDown(page, "She takes the drainpipe.");
  await tap(page, /^Stake 1/, "Menu", /^(Read the|The) story/);
  for (const text of [asked, how, "She takes the drainpipe."])
    await expect(page.getByRole("article")).toContainText(text);
});
