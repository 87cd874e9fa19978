import {
  hydrated,
  button,
  downloaded,
  expect,
  KEY,
  realDice,
  tap,
  test,
  visit,
} from "../support/browser.ts";
import { visitEveryIsland } from "../support/one-page.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const island = (page, name) => page.getByRole("group", { name, exact: true });
const paper = (page) => page.getByRole("region", { name: "The sheet", exact: true });

test("every Six Hours island is on one page, and they share one table", async ({ page }) => {
  await visitEveryIsland(page, "six-hours");
  const [hero, lover, gift] = ["Your hero", "Your Lover", "Gift resolver"].map((name) =>
    island(page, name),
  );
  const roller = island(page, "Dice roller").filter({
    has: page.getByRole("img", { name: "Your reserve" }),
  });
  await hero.getByRole("textbox", { name: "Your name" }).fill("Ada");
  await tap(page, "Maladroit");
  await expect(lover).toContainText(/Ada.*In truth maladroit/);
  await expect(paper(page)).toContainText("Maladroit");
  await expect(page.getByRole("link", { name: "Play with Ada" })).toHaveCount(2);
  await expect(button(roller, /Maladroit/)).toBeVisible();

  await tap(roller, /luck/);
  await realDice(roller, "6 6 6 5");
  await tap(roller, "Place for me", "So be it");
  const banked = gift.getByLabel("Your reserve").and(page.locator("input"));
  await expect(banked).toHaveValue("5");

  await tap(hero, "Forget this hero");
  await page.reload();
  await hydrated(page);
  await expect(banked).toHaveValue("5");
  await expect(paper(page)).not.toContainText("Maladroit");
});

test("every Midnight and SEA island is on one page, and they share one sheet", async ({ page }) => {
  await visitEveryIsland(page, "midnight-and-sea");
  const [builder, roller] = ["Your character", "Dice roller"].map((name) => island(page, name));
  const sad = /^when \(s\)he is sad/;
  await builder.getByRole("textbox", { name: "What is their name?" }).fill("Ink");
  await tap(builder, sad);
  await builder.getByRole("textbox", { name: "When (s)he is sad" }).fill("hums");
  await expect(paper(page)).toContainText("hums");
  await expect(page.getByRole("link", { name: "Play with Ink" })).toHaveCount(2);

  await tap(roller, sad, /^Stake 3/);
  await realDice(roller, "1");
  await expect(button(builder, sad)).toContainText("hums, burned");
  await page.reload();
  await hydrated(page);
  // The builder counts the dice as they were written: one on the entry, and the rest in the pool.
  await expect(button(builder, /^Pool/)).toHaveAccessibleName(/11 dice/);

  await tap(roller, "Mend the sheet");
  await expect(button(builder, sad)).toHaveAccessibleName("when (s)he is sad hums 1 die");
  await tap(roller, "Undo the reset");
  await expect(button(builder, sad)).toContainText("hums, burned");
});

const DAMAGED = '{"version":1,"value":{"table":7';
const FAULTS = {
  blocks: () => {
    for (const storage of ["localStorage", "indexedDB"])
      Object.defineProperty(window, storage, {
        get() {
          throw new DOMException("No", "SecurityError");
        },
      });
  },
  full: () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("No", "QuotaExceededError");
    };
  },
  damaged: ([key, damaged]) => (localStorage[key] ??= damaged),
  newer: ([key]) => (localStorage[key] ??= '{"version":99}'),
};

for (const [word, fault] of Object.entries(FAULTS))
  test(`a builder works, and says that it is not saving: ${word}`, async ({ page }) => {
    await page.addInitScript(fault, [`${KEY}practice:six-hours`, DAMAGED]);
    await visit(page, "six-hours/hero/");
    const hero = island(page, "Your hero");
    await tap(page, "ornate gold cat", "she/her");
    await expect(button(page, "ornate gold cat")).toHaveAttribute("aria-pressed", "true");
    await expect(hero.getByText("Not saving")).toBeInViewport();
    await expect(hero).toContainText(new RegExp(`Not saving.*${word}`));
    if (word !== "damaged") return;
    expect(await downloaded(page, "Download it")).toBe(DAMAGED);
    await tap(page, "Discard it and save again");
    await expect(page.getByText("Not saving")).toBeHidden();
  });
