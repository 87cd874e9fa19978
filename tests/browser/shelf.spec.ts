import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import {
  button,
  downloaded,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  GAMES,
  KEY,
  tap,
  test,
  visit,
} from "../support/browser.ts";
import { IN_SCENE, writing } from "../support/open-game.ts";
import { loadReleasedInto, released, releasedLink } from "../support/released.ts";
import { offerFile, seedGames, storedGames } from "../support/shelf.ts";
import { frozen } from "../support/story.ts";

const FROZEN = frozen("save-v1-six-hours");
const game = (page, name) => page.getByRole("listitem", { name, exact: true });
const report = (page) => page.getByRole("main").getByRole("status");

test("games are renamed, duplicated, deleted, backed up, erased, and all brought back on a play page", async ({
  page,
  browser,
  baseURL,
}) => {
  await visit(page, "games/");
  await offerFile(page, frozen("backup-v1"));
  await tap(page, "More for Odile at the ball");
  await expect(game(page, "Odile at the ball")).toContainText("Finished");
  await page.getByLabel("Its name").fill("<u>Mine</u>");
  await tap(
    page,
    "Rename",
    "More for <u>Mine</u>",
    "Duplicate",
    "More for <u>Mine</u>",
    "Delete",
    "Undo",
  );
  await expect(page.getByText("“<u>Mine</u>” is restored.")).toBeInViewport();
  await tap(page, "More for <u>Mine</u>", "Delete");
  await expect(game(page, "Deleted: <u>Mine</u>")).toContainText(/Finished · played .*\d:\d\d/);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  const before = (await storedGames(page)).map((text) => JSON.parse(text));
  const backup = await downloaded(page, "Back up everything");
  await tap(page, "Erase…", "Erase for good");
  await expect.poll(() => storedGames(page)).toHaveLength(3);

  const elsewhere = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await visit(elsewhere, "midnight-and-sea/play/");
  await offerFile(elsewhere, backup);
  await expect(elsewhere.getByText("Restored 3 games and 1 deleted game.")).toBeVisible();
  await expect(game(elsewhere, "Wren, Osei and Marrow")).toContainText("Continue");
  expect((await storedGames(elsewhere)).map((text) => JSON.parse(text))).toEqual(before);
  await elsewhere.close();
});

test("import asks before replacing a different game, and a bad file changes nothing", async ({
  page,
}) => {
  await visit(page, "games/");
  await offerFile(page, FROZEN);
  await expect(report(page)).toContainText("is imported");
  const before = await storedGames(page);
  const utf16 = () => Buffer.from(`\ufeff${FROZEN}`, "utf16le");
  for (const [file, message] of [
    [utf16(), "is already here"],
    [FROZEN.slice(0, 999), "cut off"],
    [utf16().swap16(), "is already here"],
    [Buffer.from(FROZEN, "latin1").map((byte) => Math.max(byte, 32)), "Save it again as UTF-8"],
    [readFileSync("public/icon-192.png"), "not a Two Midnights save"],
    [FROZEN.replace("Odile at the ball", "Another"), "needs your decision"],
  ]) {
    await offerFile(page, file);
    await expect(report(page)).toContainText(message);
    expect(await storedGames(page)).toEqual(before);
  }
  await expect(page.getByRole("alert")).toContainText(
    /In this browser.*Odile.*\d:\d\d.*In the file.*Another.*\d:\d\d/,
  );
  await tap(page, "Replace mine");
  await expect(game(page, "Another")).toBeVisible();
  await expect(game(page, "Deleted: Odile at the ball")).toBeVisible();
});

test("a file opened twice on either play page opens the one game", async ({ page }) => {
  for (const book of ["six-hours", "midnight-and-sea"]) {
    await visit(page, `${book}/play/`);
    await offerFile(page, JSON.stringify(IN_SCENE));
    await expect(writing(page)).toBeVisible();
  }
  expect(await storedGames(page)).toHaveLength(1);
});

test("damaged and newer saves are kept, explained and downloadable", async ({ page }) => {
  const texts = { cut: FROZEN.slice(0, 500), newer: FROZEN.replace('"version":1', '"version":9') };
  await visit(page, "about/");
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
  expect(await storedGames(page)).toEqual(Object.values(texts));
});

test("a thousand games are listed without reading a journal, and the home page does not shift", async ({
  page,
}) => {
  const title = (n) => `A very long evening indeed, at the great winter ball, number ${n}`;
  await seedGames(
    page,
    Array.from({ length: 1000 }, (_, n) => ({ ...IN_SCENE, id: `g${n}`, title: title(n) })),
  );
  await page.addInitScript(() => {
    globalThis.seen = { stores: [] };
    const { objectStore } = IDBTransaction.prototype;
    IDBTransaction.prototype.objectStore = function (name) {
      seen.stores.push(name);
      return objectStore.call(this, name);
    };
  });
  await page.reload();
  await page.getByLabel("Find one of your 1000 games").fill("number 777");
  await expect(page.getByRole("main").getByRole("listitem")).toHaveCount(1);
  const stores = await page.evaluate(() => seen.stores);
  expect(new Set(stores.filter((name) => name !== "values"))).toEqual(new Set(["labels"]));
  await expect(button(page, /^Show more/)).toBeHidden();

  await visit(page, "");
  await expect(page.getByRole("link", { name: /^Continue A very long/ })).toBeVisible();
  const shifts = await page.evaluate(async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().length;
  });
  expect(shifts).toBe(0);
});

test("a shared game is marked, its export warns of the invitation, and erasing it erases the key", async ({
  page,
}) => {
  await loadReleasedInto(page, "shared-six-hours-host");
  await visit(page, "games/");
  await expect(game(page, "Odile at the ball")).toContainText("Shared across devices");
  await tap(page, "More for Odile at the ball");
  await expect(page.getByRole("dialog")).toContainText("An export holds this table's invitation");
  await tap(page, "Delete", "Dismiss", "Erase…", "Erase for good");
  await expect(page.getByText("Erased “Odile at the ball” for good.")).toBeVisible();
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).join()))
    .not.toContain("visit:");
});

test("a table that has not begun is listed, and can be erased", async ({ page }) => {
  await loadReleasedInto(page, "gathering-guest");
  await visit(page, "games/");
  await expect(game(page, "A table being set up").getByRole("link")).toHaveAttribute(
    "href",
    new URL(releasedLink("gathering")).href.replace(/^http:\/\/[^/]+/, ""),
  );
  await expectAccessible(page);
  await tap(page, "Erase this table…", "Erase for good");
  await expect(page.getByText("No games yet.")).toBeVisible();
});

test("a game that the database fails to open is not called unsaved", async ({ page }) => {
  await seedGames(page, [IN_SCENE]);
  await page.addInitScript(() => {
    if (sessionStorage.failed) return;
    sessionStorage.failed = true;
    IDBFactory.prototype.open = () => {
      throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
    };
  });
  await visit(page, `six-hours/play/?game=${IN_SCENE.id}`);
  await expect(page.getByRole("alert")).toContainText(/not answering. Nothing has been erased/);
  await tap(page, "Try again");
  await expect(writing(page)).toBeVisible();
});

test("a backup of a thousand shared games comes back @slow", async ({
  page,
  browser,
  baseURL,
}, info) => {
  const shared = GAMES.map((id) => JSON.parse(released(`shared-${id}.export.json`)));
  const saves = Array.from({ length: 1000 }, (_, n) => ({ ...shared[n % 2], id: `g${n}` }));
  async function restore(tab, path) {
    await visit(tab, "games/");
    await tab.locator("input[type=file]").setInputFiles(path);
    await tab.getByText("Restored 1000 games.").waitFor({ timeout: 120_000 });
  }
  const seed = info.outputPath("seed.json");
  writeFileSync(seed, JSON.stringify({ format: "two-midnights-backup", version: 2, saves }));
  await restore(page, seed);
  const downloading = page.waitForEvent("download", { timeout: 120_000 });
  await tap(page, "Back up everything");
  const file = await (await downloading).path();

  const elsewhere = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await restore(elsewhere, file);
  const digests = async (tab) =>
    (await storedGames(tab)).map((text) => createHash("sha1").update(text).digest("hex"));
  expect(await digests(elsewhere)).toEqual(await digests(page));
  await elsewhere.close();
});
