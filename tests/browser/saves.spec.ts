import { readFileSync } from "node:fs";
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  KEY,
  pick,
  realDice,
  storedGames,
  tap,
  test,
  visit,
} from "../support/browser.ts";

const FROZEN = readFileSync("tests/fixtures/save-v1-six-hours.json", "utf8");
const writing = (page) => page.getByLabel("Write what happens");
const game = (page, name) => page.getByRole("listitem", { name, exact: true });
const said = (page) => page.getByRole("main").getByRole("status");
const offer = (page, buffer, name = "save.txt") =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(buffer) });
const saved = (page, text) =>
  expect.poll(async () => (await storedGames(page)).join()).toContain(text);

async function begin(page) {
  await visit(page, "six-hours/play/");
  await tap(page, /^Surprise me/, /knows you/);
}
async function secondTab(context, path) {
  const tab = await context.newPage();
  await visit(tab, path);
  return tab;
}

test("a reload resumes in the middle of a sentence and of a roll, with undo intact", async ({
  page,
}) => {
  await begin(page);
  await tap(page, "Make a roll");
  await page.getByLabel("Goal", { exact: true }).fill("Half a go");
  const long = `${"word ".repeat(12_000)}and the`;
  await writing(page).fill(long);
  await page.reload();
  await expect(writing(page)).toHaveValue(long);
  await realDice(page, "6 3 1");
  await tap(page, "Rolled die 6", /^Goal/);
  await page.reload();
  await expect(button(page, /^Goal/)).toContainText("holds a 6");
  await tap(page, "Undo", "Undo");
  await page.reload();
  await expect(page.getByLabel("Goal", { exact: true })).toHaveValue("Half a go");
  await tap(page, "Undo");
  await expect(page.locator(".recent")).toContainText("word and the");
  await tap(page, "Redo", "Redo", "Redo");
  await expect(button(page, /^Goal/)).toContainText("holds a 6");
  await visit(page, "");
  await page.getByRole("link", { name: /^Continue/ }).click();
  await expect(button(page, /^Goal/)).toContainText("holds a 6");
});

test("two tabs on one game follow each other", async ({ page, context }) => {
  await begin(page);
  await saved(page, "knows");
  const other = await secondTab(context, page.url());
  await writing(other).fill("From the second tab.");
  await expect(writing(page)).toHaveValue("From the second tab.");
  await tap(page, "Undo");
  await expect(button(other, "Roll the event")).toBeVisible();
  expect(await storedGames(page)).toHaveLength(1);
});

test("two tabs that change one game at the same moment keep both versions, and say so", async ({
  page,
  context,
}) => {
  await page.clock.install();
  await begin(page);
  await saved(page, "knows");
  const other = await secondTab(context, page.url());
  await page.clock.pauseAt(Date.now() + 60_000);
  await writing(page).fill("First voice.");
  await writing(other).fill("Second voice.");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await saved(other, "First voice.");
  await page.clock.resume();
  await expect(other.getByRole("alert")).toContainText("both versions are kept");
  await saved(page, "First voice.");
  await saved(page, "Second voice.");
});

test("tabs on two games and on the rules leave each other alone", async ({ page, context }) => {
  await begin(page);
  const other = await context.newPage();
  await begin(other);
  const rules = await secondTab(context, "six-hours/hero/");
  await writing(page).fill("One.");
  await rules.getByLabel("Your name").fill("Practice");
  await writing(other).fill("Two.");
  for (const [tab, text] of [
    [page, "One."],
    [other, "Two."],
  ]) {
    await tab.reload();
    await expect(writing(tab)).toHaveValue(text);
  }
  expect((await storedGames(page)).join()).not.toContain("Practice");
});

test("a game deleted in another tab is saved again by its next move", async ({ page, context }) => {
  await begin(page);
  await saved(page, "knows");
  await tap(await secondTab(context, "games/"), "Delete");
  await expect(page.getByRole("alert")).toContainText("deleted in another tab");
  await writing(page).fill("Still here.");
  await saved(page, "Still here.");
});

test("with storage really full, play goes on under a notice and can be exported", async ({
  page,
}) => {
  await begin(page);
  await saved(page, "knows");
  await page.evaluate(() => {
    for (let size = 2 ** 22, at = 0; size >= 1; at++) {
      try {
        localStorage.setItem(`filler${at}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await writing(page).fill("No room for this.");
  await expect(page.getByRole("alert")).toContainText(/Not saving.*full/);
  await tap(page, "Make a roll", "Roll 3 dice");
  expect(await downloaded(page, "Export")).toContain("No room for this.");
  await page.evaluate(() => localStorage.removeItem("filler0"));
  await tap(page, "Place for me");
  await saved(page, "No room for this.");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("with storage blocked, play goes on, and an exported file opens again", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("No", "SecurityError");
      },
    }),
  );
  page.on("dialog", (dialog) => dialog.accept());
  await begin(page);
  await writing(page).fill("In memory.");
  await expect(page.getByRole("alert")).toContainText(/Not saving.*blocks/);
  await expectAccessible(page);
  const file = await downloaded(page, "Export");
  await page.reload();
  await offer(page, file);
  await expect(writing(page)).toHaveValue("In memory.");
});

test("damaged and newer saves are kept, explained and downloadable, and the others open", async ({
  page,
}) => {
  const texts = {
    good: FROZEN,
    cut: FROZEN.slice(0, 500),
    newer: FROZEN.replace('"version":1', '"version":9'),
  };
  await visit(page, "games/");
  await page.evaluate(
    ([key, all]) =>
      Object.entries(all).forEach(([id, text]) => (localStorage[`${key}game:${id}`] = text)),
    [KEY, texts],
  );
  for (const [id, why] of [
    ["cut", /damaged/],
    ["newer", /newer version/],
  ]) {
    await visit(page, `six-hours/play/?game=${id}`);
    await expect(page.getByRole("alert")).toContainText(why);
    expect(await downloaded(page, "Download it")).toBe(texts[id]);
  }
  await visit(page, "games/");
  await expect(game(page, "A game that cannot be opened")).toHaveCount(2);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Continue" }).click();
  await expect(writing(page)).toHaveValue("Zoë’s <b>fan</b> 🎭\nfalls");
  expect((await storedGames(page)).sort()).toEqual(Object.values(texts).sort());
});

test("games are renamed, duplicated, deleted, restored, backed up and brought back", async ({
  page,
}) => {
  await visit(page, "games/");
  await offer(page, Buffer.from(`\ufeff${FROZEN}`, "utf16le"));
  await tap(page, "Rename");
  await page.getByLabel("New name").fill("<u>Mine</u>");
  await tap(page, "Save the name", "Duplicate");
  await button(game(page, "<u>Mine</u>"), "Delete").click();
  await page.reload();
  await expect(game(page, "<u>Mine</u>")).toBeHidden();
  await tap(page, "Restore");
  const before = (await storedGames(page)).sort();
  const backup = await downloaded(page, "Back up all games");
  await page.evaluate(() => localStorage.clear());
  await offer(page, backup);
  await expect(game(page, "<u>Mine</u> (copy)")).toBeVisible();
  expect((await storedGames(page)).sort()).toEqual(before);
});

test("import asks before replacing a different game, and a bad file changes nothing", async ({
  page,
}) => {
  await visit(page, "games/");
  await offer(page, FROZEN);
  await expect(said(page)).toContainText("is imported");
  const before = await storedGames(page);
  for (const [file, message] of [
    [JSON.stringify(JSON.parse(FROZEN), null, 4), "is already here"],
    [FROZEN.slice(0, 999), "cut off"],
    [readFileSync("public/icon-192.png"), "not a Two Midnights save"],
    [Buffer.alloc(21e6), "over 20 MB"],
    [FROZEN.replace("Odile at the ball", "Another"), "needs your decision"],
  ]) {
    await offer(page, file);
    await expect(said(page)).toContainText(message);
    expect(await storedGames(page)).toEqual(before);
  }
  await tap(page, "Replace mine");
  await expect(game(page, "Another")).toBeVisible();
  await expect(game(page, "Deleted: Odile at the ball")).toBeVisible();
  await offer(page, FROZEN);
  await tap(page, "Keep both");
  expect(await storedGames(page)).toHaveLength(2);
});

test("a hero half made on the play page, with its switches, survives a reload", async ({
  page,
}) => {
  await visit(page, "six-hours/play/");
  await page.getByLabel("Your goal").fill("Win");
  await page.locator("summary").click();
  await pick(page, "The die that wins", "5 or more");
  await page.reload();
  await tap(page, "Enter the ball");
  await saved(page, '"giftNeedsFive":true');
});
