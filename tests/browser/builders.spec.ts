import { readFileSync } from "node:fs";
import {
  button,
  byKeyboard,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  KEY,
  PHONE,
  press,
  tap,
  test,
  visit,
} from "../support/browser.ts";

test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

const SETUP = "midnight-and-sea/setup/";
const builder = (page, name = "Your character") => page.getByRole("group", { name, exact: true });
const suggestions = (page) =>
  page.getByRole("group", { name: "Our suggestions" }).getByRole("button");

async function withFrozenTable(page, game, path) {
  await page.addInitScript(
    ([key, text]) => (localStorage[key] ??= text),
    [`${KEY}practice:${game}`, readFileSync(`tests/fixtures/practice-v1-${game}.json`, "utf8")],
  );
  await visit(page, path);
}

test("by keyboard, a legal character takes a name and twenty presses", async ({ page }) => {
  await visit(page, SETUP);
  const sheet = builder(page);
  await sheet.getByRole("textbox", { name: "What is their name?" }).fill("Ink");
  await page.keyboard.press("Enter");
  for (const list of ["Reactions", "Actions"]) {
    await byKeyboard(page, suggestions(page).first());
    for (let answer = 1; answer < 9; answer++) await page.keyboard.press("Enter");
    await expect(sheet.getByRole("group", { name: `one of the ${list}` })).toBeVisible();
    await byKeyboard(page, button(sheet, "Next"));
  }
  await expect(sheet.getByText("Ink is ready.")).toBeVisible();

  await visit(page, "midnight-and-sea/optional-rules/");
  await page.getByRole("link", { name: "Play with Ink" }).click();
  await page.waitForURL(/play/);
  await expect(page.getByText("Ink").first()).toBeVisible();
});

test("a suggestion can be rerolled or overwritten, and a long line is shown whole", async ({
  page,
}) => {
  await visit(page, SETUP);
  const sheet = builder(page);
  await tap(sheet, /^when \(s\)he is sad/);
  const first = await suggestions(page).allTextContents();
  await tap(sheet, "Other suggestions");
  const second = await suggestions(page).allTextContents();
  expect(new Set([...first, ...second]).size).toBe(6);

  const long = "hums the whole of a song that nobody living has heard, ".repeat(3).trim();
  const own = sheet.getByRole("textbox", { name: "When (s)he is sad" });
  await own.fill(long);
  expect(await own.evaluate((box) => box.scrollHeight - box.clientHeight)).toBeLessThan(2);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await tap(sheet, /Drop dice/);
  const line = button(sheet, /^when \(s\)he is sad/);
  for (let die = 0; die < 12; die++) await line.click();
  await expect(sheet.getByRole("alert")).toContainText("The pool is empty");
  await expect(sheet.getByRole("alert")).toBeInViewport();
  await tap(sheet, "Take a die back from: when (s)he is sad");
  await page.reload();
  await expect(line).toHaveAccessibleName(`when (s)he is sad ${long} 11 dice`);
});

test("a dream fills only the blanks, and wiping the sheet can be undone", async ({ page }) => {
  await visit(page, SETUP);
  const sheet = builder(page);
  await sheet.getByRole("textbox", { name: "What is their name?" }).fill("Ink");
  await tap(sheet, "Dream one for me", "Dream again");
  await expect(sheet.getByText("Ink is ready.")).toBeVisible();
  await tap(sheet, "Wipe the sheet");
  await expect(sheet.getByRole("textbox", { name: "What is their name?" })).toHaveValue("");
  await tap(sheet, "Undo the reset");
  await expect(sheet.getByText("Ink is ready.")).toBeVisible();
});

test("the builder shows a burn from the first release's roller, and an edit keeps it", async ({
  page,
}) => {
  await withFrozenTable(page, "midnight-and-sea", SETUP);
  const sheet = builder(page);
  await tap(sheet, /^Who is \(s\)he/);
  await press(suggestions(page).first());
  await expect(button(sheet, /^when \(s\)he is scared/)).toContainText("goes very still, burned");
  await expect(button(sheet, /^Pool/)).toHaveAccessibleName(/6 dice/);
});

test("a reload returns to the same question, and sharing warns of an unfinished sheet", async ({
  page,
}) => {
  await visit(page, SETUP);
  const sheet = builder(page);
  await sheet.getByRole("textbox", { name: "What is their name?" }).fill("Ink");
  await tap(sheet, /^when \(s\)he is sad/);
  await page.reload();
  await expect(sheet.getByRole("textbox", { name: "When (s)he is sad" })).toBeVisible();

  await sheet.getByRole("link", { name: "Print or share" }).click();
  await expect(page.getByRole("note", { name: "Not ready to play" })).toContainText(
    "Fill in “Who is (s)he?”.",
  );
});

test("after a burn, the builder refuses that name, and counts the written dice", async ({
  page,
}) => {
  await withFrozenTable(page, "midnight-and-sea", SETUP);
  const sheet = builder(page);
  await expect(sheet.getByText("Marrow is ready.")).toBeVisible();
  await tap(sheet, /Drop dice/);
  await expect(sheet.getByText("That is enough to begin.")).toBeVisible();

  await tap(sheet, /^when \(s\)he is angry/);
  const entry = sheet.getByRole("textbox", { name: "When (s)he is angry" });
  await entry.fill("Goes very still");
  await entry.press("Enter");
  await expect(sheet.getByRole("alert")).toContainText("can never be written again");
  await expect(entry).toHaveValue("Goes very still");
});

test("a hero is made by tapping, and a suggestion never costs their own words", async ({
  page,
}) => {
  await visit(page, "six-hours/hero/");
  const hero = builder(page, "Your hero");
  await hero.getByRole("textbox", { name: "Your name" }).fill("Ada");
  await tap(page, "Roll on Quality", "copper swirled fox", "she/her", "Maladroit");
  await expect(page.getByRole("button", { name: "Maladroit" }), "it is listed once").toHaveCount(1);
  await expect(hero).toContainText(/Ada.*In truth \w+ and maladroit/);
  for (const choice of ["copper swirled fox", "she/her"])
    await expect(button(page, choice)).toHaveAttribute("aria-pressed", "true");
  await tap(page, "Roll on Flaw");
  await expect(page.getByRole("status").filter({ hasText: /^Flaw: rolled [1-6]/ })).toHaveCount(1);

  const goal = hero.getByRole("textbox", { name: "Your goal tonight" });
  await goal.fill("Dance");
  await tap(hero, /spark.*goal/, /spark.*goal/);
  await expect(goal).not.toHaveValue("Dance");
  await expect(hero.getByText("our spark", { exact: true })).toBeVisible();
  // Axe counts a control that has scrolled half under the site's bar as too small.
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await tap(hero, "Bring back “Dance”");
  await expect(goal).toHaveValue("Dance");
});

test("forgetting the Lover leaves the hero, and can be undone", async ({ page }) => {
  await withFrozenTable(page, "six-hours", "six-hours/lover/");
  const lover = builder(page, "Your Lover");
  await expect(button(page, "jaded")).toHaveAttribute("aria-pressed", "true");
  await tap(lover, "Forget this Lover");
  await expect(lover).not.toContainText("Teodor");
  await expect(lover).toContainText("Odile");
  await tap(lover, "Undo the reset");
  await expect(lover.getByRole("textbox", { name: "The Lover's name" })).toHaveValue("Teodor");
});
