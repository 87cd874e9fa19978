import { midnightAndSea, sixHours } from "../../src/rules/index.ts";
import { CHAPTERS, expect, test } from "../support/browser.ts";

test.use({ javaScriptEnabled: false });

const strings = (value) =>
  typeof value === "string"
    ? [value]
    : typeof value === "object"
      ? Object.values(value).flatMap(strings)
      : [];
const plain = (text) => text.replaceAll("’", "'").replaceAll("\u00a0", " ").toLowerCase();

const TABLES = {
  "six-hours": strings([
    ...[
      "HERO_TRAITS",
      "LOVER_TRAITS",
      "PROMPTS",
      "EVENTS",
      "RIVAL_ACTS",
      "INVOCATIONS",
      "TRIGGERS",
      "SECOND_DANGERS",
      "OUTCOMES",
    ].map((name) => sixHours[name]),
    [...sixHours.BANDS.goal, ...sixHours.BANDS.danger].map(({ means }) => means),
  ]),
  "midnight-and-sea": strings([
    midnightAndSea.LISTS,
    Object.values(midnightAndSea.SETTINGS).map(({ choices }) => choices),
  ]),
};

for (const [game, entries] of Object.entries(TABLES)) {
  test(`every section, ruling and table of ${game} can be read with JavaScript off`, async ({
    page,
  }) => {
    let [book, rulings] = ["", 0];
    for (const path of CHAPTERS.filter((chapter) => chapter.startsWith(game))) {
      await page.goto(path);
      const sections = await page.locator("main section > :not(h2, :has(.island))").allInnerTexts();
      expect(sections.join("").length).toBeGreaterThan(400);
      await expect(page.locator("main button:enabled")).toHaveCount(0);
      book += plain(`${sections} ${await page.locator(".roll-table, .lists").allInnerTexts()}`);
      rulings += await page.getByRole("note").count();
    }
    expect(entries.filter((entry) => !book.includes(plain(entry)))).toEqual([]);
    expect(rulings).toBe(15);

    await page.goto(`${game}/reference/`);
    const reference = plain(await page.getByRole("main").innerText());
    expect(entries.filter((entry) => !reference.includes(plain(entry)))).toEqual([]);
  });

  test(`the example of ${game} reads as a transcript`, async ({ page }) => {
    await page.goto(`${game}/example/`);
    expect(await page.getByRole("main").getByRole("listitem").count()).toBeGreaterThan(10);
    await expect(page.getByRole("button", { name: "Next" })).toBeHidden();
  });
}
