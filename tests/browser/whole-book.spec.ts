import { readFileSync } from "node:fs";
import { builtPages } from "#build/pages.ts";
import { BOOKS } from "#data/books.data.ts";
import { CHAPTERS, expect, GAMES, test, visit } from "../support/browser.ts";
import { SITE } from "../support/build.ts";
import { printed } from "../support/pdf.ts";

/** A PDF loses spaces, capitals and ligatures, so texts are compared by their letters alone. */
const letters = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z]/g, "");

const UNSPLIT =
  "main :is(table, figure, [data-part~=told-demo], [data-part~=book-example], [data-part~=ruling], [data-part~=ruling-entry])";
const SHEET_PAGES = { "six-hours": 1, "midnight-and-sea": 2 };

for (const game of GAMES) {
  const book = BOOKS.find(({ id }) => id === game);

  test(`the whole book of ${game} tells every demo and ruling, and is not searched twice`, async () => {
    const pages = await builtPages(SITE);
    const main = pages.find(({ path }) => path === `${game}/book/`).document.querySelector("main");
    const told = pages
      .filter(({ path }) => CHAPTERS.includes(path) && path.startsWith(game))
      .flatMap(({ document }) => [...document.querySelectorAll("p[data-part~=demo-static]")])
      .map(({ textContent }) => textContent);
    expect(told.length).toBeGreaterThan(10);
    const wanted = [...told, ...book.rulings.map(({ why }) => why)];
    expect(wanted.filter((text) => !main.textContent.includes(text))).toEqual([]);
    expect(main.querySelectorAll("astro-island, input, fieldset")).toHaveLength(0);
    const ids = [...main.querySelectorAll("[id]")].map(({ id }) => id);
    expect(ids.filter((id, at) => ids.indexOf(id) !== at)).toEqual([]);

    const sections = JSON.parse(readFileSync(`${SITE}/pagefind/catalogue.json`, "utf8"));
    expect(sections.filter(({ address }) => address.startsWith(`${game}/book/`))).toHaveLength(1);
  });

  for (const format of ["A4", "Letter"])
    test(`${game} prints as a booklet on ${format}`, { tag: "@slow" }, async ({ page }) => {
      await page.emulateMedia({ colorScheme: "dark" });
      await visit(page, `${game}/book/`);
      const all = await printed(page, format);
      const [cover, ...numbered] = all.slice(0, -SHEET_PAGES[game]);
      expect(letters(cover.text)).toContain(letters(book.name + book.pitch));
      expect(numbered[0].text).toContain("Contents");
      expect(numbered.at(-1).text).toContain("At a glance");

      for (const [at, { words, height, text }] of numbered.entries()) {
        const [folio, last] = words.toSorted((a, b) => b.y - a.y);
        expect(folio.text).toBe(`${at + 2}`);
        // What is left of the last page of text is ruled for notes.
        if (!letters(text).includes("notesandhouserules"))
          expect(last.y / height, `how full page ${at + 2} is`).toBeGreaterThan(0.6);
      }

      await page.emulateMedia({ media: "print" });
      const blocks = await page.locator(UNSPLIT).allInnerTexts();
      expect(blocks.length).toBeGreaterThan(40);
      const texts = all.map(({ text }) => letters(text));
      expect(
        blocks.filter((block) => !texts.some((text) => text.includes(letters(block)))),
      ).toEqual([]);

      const titles = await page.locator("article > header").allInnerTexts();
      const isLastOnAPage = (title) => texts.some((text) => text.endsWith(letters(title)));
      expect(titles.filter(isLastOnAPage)).toEqual([]);

      const cutOff = await page
        .locator("[data-part~=paper] > div")
        .evaluateAll((papers) => papers.map((one) => one.scrollHeight > one.clientHeight + 1));
      expect(cutOff).toEqual(Array(SHEET_PAGES[game]).fill(false));
    });
}
