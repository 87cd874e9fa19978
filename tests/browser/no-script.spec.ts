import { BOOKS as ALL } from "#data/books.data.ts";
import { midnightAndSea, sixHours } from "#rules/index.ts";
import { CHAPTERS, expect, test } from "../support/browser.ts";

test.use({ javaScriptEnabled: false });

const strings = (value) =>
  typeof value === "string" ? [value] : Object.values(value).flatMap(strings);
const plain = (text) => text.replaceAll("’", "'").replace(/\s+/g, " ").toLowerCase();
const missingFrom = (text, wanted) => wanted.filter((words) => !plain(text).includes(plain(words)));

/** The counts are the games' own, so that an empty list cannot pass for a complete one. */
const BOOKS = {
  "six-hours": {
    rulings: ALL[0].rulings,
    demos: 14,
    entryCount: 135,
    entries: strings([
      sixHours.HERO_TRAITS,
      sixHours.LOVER_TRAITS,
      sixHours.PROMPTS,
      sixHours.EVENTS,
      sixHours.RIVAL_ACTS,
      sixHours.INVOCATIONS,
      sixHours.TRIGGERS,
      sixHours.SECOND_DANGERS,
      sixHours.OUTCOMES,
      [...sixHours.BANDS.goal, ...sixHours.BANDS.danger].map(({ means }) => means),
    ]),
  },
  "midnight-and-sea": {
    rulings: ALL[1].rulings,
    demos: 19,
    entryCount: 83,
    entries: strings([
      midnightAndSea.LISTS,
      Object.values(midnightAndSea.SETTINGS).map(({ choices }) => choices),
    ]),
  },
};

for (const [game, { rulings, demos, entries, entryCount }] of Object.entries(BOOKS)) {
  test(`every table, ruling and example of ${game} can be read with JavaScript off`, async ({
    page,
  }) => {
    const [prose, answers, examples] = [[], [], []];
    for (const path of CHAPTERS.filter((chapter) => chapter.startsWith(game))) {
      await page.goto(path);
      await expect(page.locator("main button:enabled")).toHaveCount(0);
      // A tool repeats some of the lists, and must not stand in for the book.
      prose.push(
        ...(await page
          .locator("main section > :visible:not(:has([data-part~=tool], [data-part~=demo]))")
          .allInnerTexts()),
      );
      prose.push(
        ...(await page
          .locator(
            "main section > astro-island:not(:has([data-part~=tool], [data-part~=demo])) > :visible",
          )
          .allInnerTexts()),
      );
      answers.push(...(await page.locator("[data-part~=ruling] summary:visible").allInnerTexts()));
      examples.push(
        ...(await page
          .locator("[data-part~=demo] p[data-part~=demo-static]:visible")
          .allInnerTexts()),
      );
    }
    expect(entries).toHaveLength(entryCount);
    expect(missingFrom(prose.join(" "), entries)).toEqual([]);

    expect(rulings.length).toBeGreaterThanOrEqual(15);
    expect(answers).toHaveLength(rulings.length);
    expect(
      missingFrom(
        answers.join(" "),
        rulings.map(({ answer }) => answer),
      ),
    ).toEqual([]);

    expect(examples).toHaveLength(demos);
    expect(examples.filter((text) => text.length < 60)).toEqual([]);

    await page.goto(`${game}/reference/`);
    expect(missingFrom(await page.getByRole("main").innerText(), entries)).toEqual([]);
    await expect(page.getByRole("button", { name: "Print" })).toBeHidden();
  });

  test(`a ruling of ${game} gives its reasons on request`, async ({ page }) => {
    const [{ id, rule, why }] = rulings;
    await page.goto(`${game}/${rule.split("#")[0]}/`);
    const ruling = page.locator(`#ruling-${id}`);
    await expect(ruling.getByText(why)).toBeHidden();
    await ruling.getByText("More", { exact: true }).click();
    await expect(ruling.getByText(why)).toBeVisible();
  });

  test(`the example of ${game} reads as a transcript`, async ({ page }) => {
    await page.goto(`${game}/example/`);
    expect(await page.getByRole("main").getByRole("listitem").count()).toBeGreaterThan(10);
    await expect(page.getByRole("button", { name: "Next" })).toBeHidden();
  });
}
