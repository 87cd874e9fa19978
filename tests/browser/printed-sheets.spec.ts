import { SAMPLE } from "#data/midnight-and-sea/characters.data.ts";
import { SETTINGS, USUAL_SWITCHES } from "#rules/midnight-and-sea/index.ts";
import { expect, GAMES, hydrated, KEY, tap, test, visit } from "../support/browser.ts";
import { linkTo } from "../support/characters.ts";
import { printed } from "../support/pdf.ts";

/** Puts a sheet on the practice table, and returns the link that the site makes for it. */
async function withSheet(page, sheet) {
  await visit(page, "midnight-and-sea/sheet/");
  const value = { table: { sheet, worn: null, switches: USUAL_SWITCHES }, drafts: {}, said: [] };
  await page.evaluate(
    ([key, text]) => (localStorage[key] = text),
    [`${KEY}practice:midnight-and-sea`, JSON.stringify({ version: 1, value })],
  );
  await page.reload();
  await hydrated(page);
  return page.getByLabel("A link that holds").inputValue();
}

function filled(padding) {
  const list = (side) => ({
    ...SAMPLE[side],
    who: `Who ${padding}`,
    slots: [0, 1, 2, 3, 4, 5].map((row) => ({ name: `${side}${row} ${padding} z${row}`, dice: 2 })),
  });
  return {
    ...SAMPLE,
    name: `<b>Wren</b> ${padding}`,
    midnight: list("midnight"),
    sea: list("sea"),
  };
}

for (const format of ["Letter", "A4"]) {
  const tag = format === "A4" ? [] : "@slow";
  for (const [names, padding] of [
    ["short", ""],
    ["long", "a very long name indeed ".repeat(6)],
  ]) {
    test(
      `folded either way, each choice points at its own line: ${format}, ${names} names`,
      { tag },
      async ({ page }) => {
        // Text is fitted on screen, so the long names are fitted where the paper is smallest.
        if (padding) await page.setViewportSize({ width: 360, height: 740 });
        await withSheet(page, filled(padding));
        const sheets = await printed(page, format);
        expect(sheets.map(({ width, height }) => width > height)).toEqual([true, true]);
        const [front, back] = sheets;
        const third = front.width / 3;
        expect(front.text).toContain("<b>Wren</b>");

        for (const side of ["midnight", "sea"]) {
          const lines = [0, 1, 2, 3, 4, 5].map((row) =>
            front.words.find(({ text }) => text.startsWith(`${side}${row}`)),
          );
          const arrows = back.words
            .filter(({ text }) => text.includes(side === "sea" ? "→" : "←"))
            .sort((a, b) => a.y - b.y);
          // A name may wrap onto two lines or three, so a row's height is read from its dice.
          const values = front.words
            .filter(
              ({ text, x }) => text.trim() === "2" && (side === "sea" ? x > 2 * third : x < third),
            )
            .sort((a, b) => a.y - b.y);
          expect([arrows.length, values.length]).toEqual([6, 6]);
          const pitch = (arrows[5].y - arrows[0].y) / 5;
          SETTINGS[side].choices.forEach((choice, row) => {
            // A short-edge flip puts the back's left panel behind the front's right one. Folding
            // that in lays it, the right way round, on the middle third.
            const folded = (x) => (side === "midnight" ? x + third : x - third);
            const [line, arrow] = [lines[row], arrows[row]];
            if (side === "midnight")
              expect(line.right < third && Math.abs(folded(arrow.x) - third) < 30).toBe(true);
            else
              expect(line.x > 2 * third && Math.abs(folded(arrow.right) - 2 * third) < 30).toBe(
                true,
              );
            for (const { y } of [arrow, back.words.find(({ text }) => text.includes(choice))]) {
              expect(y - line.y).toBeGreaterThan(0);
              expect(y - line.y).toBeLessThan(pitch * 0.6);
            }
            expect(values[row].y - values[0].y).toBeCloseTo(arrow.y - arrows[0].y, -0.5);
            expect(front.text).toContain(`z${row}`);
          });
        }
        expect(back.text).toMatch(/short\s+edge/);
      },
    );
  }

  test(
    `the blank sheets and the references fit their pages on ${format}`,
    { tag },
    async ({ page }) => {
      await page.emulateMedia({ colorScheme: "dark" });
      for (const [path, pages] of [
        ["midnight-and-sea/sheet/", 2],
        ["six-hours/sheet/", 1],
        ...GAMES.map((game) => [`${game}/reference/`, 1]),
      ]) {
        await visit(page, path);
        const sheets = await printed(page, format);
        expect(sheets, path).toHaveLength(pages);
        if (path.includes("reference"))
          expect(Math.min(...sheets[0].words.map(({ size }) => size))).toBeGreaterThanOrEqual(8);
      }
    },
  );
}

test("text that cannot fit its box is pointed out", async ({ page }) => {
  await withSheet(page, filled("endless ".repeat(400)));
  await expect(page.getByText("too long for its box")).toBeVisible();
});

test("the paper has a name line, every burn of a line, and the rules that a table needs", async ({
  page,
}) => {
  const burned = [
    { name: "hums", dice: 4, slot: 2 },
    { name: "begs", dice: 1, slot: 2 },
  ];
  await visit(page, linkTo({ ...SAMPLE, midnight: { ...SAMPLE.midnight, burned } }));
  const sheets = await printed(page, "A4");
  const text = sheets
    .map((sheet) => sheet.text)
    .join(" ")
    .replace(/\s+/g, " ");
  for (const words of [
    "Name Wren",
    "hums (4); begs",
    "earn buy new entries",
    "an item from the lists",
    "hard choices",
    "strong reaction",
    "worth 1 for each die that beat the stake",
    "This layout is ours",
  ])
    expect(text).toContain(words);
});

for (const game of GAMES)
  test(`nothing printed on the ${game} sheet runs into its bottom margin`, async ({ page }) => {
    await visit(page, `${game}/sheet/`);
    const margins = await page.locator("[data-part~=paper]").evaluateAll((papers) =>
      papers.map((paper) => {
        const { bottom, width } = paper.getBoundingClientRect();
        const ends = [...paper.querySelectorAll("p, li, footer")].map(
          (line) => line.getBoundingClientRect().bottom,
        );
        return (bottom - Math.max(...ends)) / width;
      }),
    );
    expect(margins).not.toEqual([]);
    expect(Math.min(...margins)).toBeGreaterThan(0.01);
  });

test("a shared character overwrites nothing unasked, and a changed link says so", async ({
  page,
}) => {
  const link = await withSheet(page, { ...SAMPLE, name: "Guest" });
  await withSheet(page, { ...SAMPLE, name: "Mine" });
  await page.goto(link);
  await expect(page.getByRole("region", { name: "The sheet" })).toContainText("Guest");
  await tap(page, "Keep on my practice table", "Leave it as it is");
  await tap(page, "Keep on my practice table", "Replace Mine");
  await visit(page, "midnight-and-sea/sheet/");
  await expect(page.getByRole("link", { name: "Play with Guest" })).toBeVisible();

  await visit(page, link.replace(/.{4}(?=.{40}$)/, "AAAA"));
  await expect(page.getByRole("alert")).toContainText("changed on its way");
});

test("a Six Hours hero travels by link to another browser", async ({ page, browser }) => {
  await visit(page, "six-hours/hero/");
  await page.getByRole("textbox", { name: "Your name" }).fill("Zoë 🎭");
  await page.getByRole("link", { name: "Print or share" }).click();
  await expect(page.getByRole("img", { name: "A QR code that opens Zoë 🎭" })).toBeVisible();
  const friend = await browser.newPage({ serviceWorkers: "block" });
  await visit(friend, await page.getByLabel("A link that holds").inputValue());
  await friend.getByRole("link", { name: "Play with Zoë 🎭" }).click();
  await friend.waitForURL(/play/);
  await expect(friend.getByText("Zoë 🎭").first()).toBeVisible();
  await friend.close();
});
