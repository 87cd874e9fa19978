import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { siteHandler } from "#cli/server.ts";
import { button, expect, GAMES, PAGES, tap, test, visit } from "../support/browser.ts";
import { BASE, NEXT_SITE, SITE } from "../support/build.ts";
import { printed } from "../support/pdf.ts";
import { seedGames } from "../support/shelf.ts";

test.use({ serviceWorkers: "allow" });

const CACHE = `two-midnights:${BASE}:site`;

/** Caching the whole site is some hundreds of requests. */
const PRECACHING = { timeout: 60_000 };

const precached = (page) =>
  expect
    .poll(() => page.evaluate(() => !!navigator.serviceWorker.controller), PRECACHING)
    .toBe(true);
const cachedFiles = (page) =>
  page.evaluate(
    async (name) =>
      (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname),
    CACHE,
  );

/** Opens a saved game that has a move to undo. */
async function openGame(page, game) {
  const save = JSON.parse(readFileSync(`tests/fixtures/save-v1-${game}.json`, "utf8"));
  await seedGames(page, [{ ...save, id: game }]);
  await visit(page, `${game}/play?game=${game}`);
}

async function search(page, query, address) {
  await page.waitForLoadState();
  await page.keyboard.press("Control+k");
  await page.getByRole("searchbox").fill(query);
  await expect(
    page.getByRole("list", { name: "Results" }).locator(`a[href$="${address}"]`),
  ).toBeVisible();
  await page.keyboard.press("Escape");
}

test("after one visit, every page, search, both games and print work with no network", async ({
  page,
  host,
}) => {
  await visit(page, "glossary/");
  await precached(page);
  const sizes = [...(await cachedFiles(page)), `${BASE}sw.js`].map(
    (path) => gzipSync(readFileSync(path.replace(BASE, `${SITE}/`))).length,
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(1_800_000);
  host.down = true;

  for (const path of PAGES) {
    await visit(page, path);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  }
  await search(page, "thwart", "rival/#thwarting");
  for (const game of GAMES) {
    await openGame(page, game);
    await tap(page, "Undo");
    await expect(button(page, "Redo")).toBeEnabled();
  }
  await page.keyboard.press("Control+k");
  await page.keyboard.type("kitty\n");
  await expect(page.getByRole("dialog", { name: "The rule" })).toContainText(/kitty/i);
  await visit(page, "midnight-and-sea/sheet/");
  expect(await printed(page, "A4")).toHaveLength(2);
});

test("the site says when its copy is ready, and makes it again if it is deleted", async ({
  page,
  host,
}) => {
  const ready = page.getByText("Ready to use offline.", { exact: true });
  const status = page.getByText("The whole site is on this device");
  await visit(page, "about/");
  await expect(ready).toBeVisible(PRECACHING);
  const files = await cachedFiles(page);
  await page.reload();
  await expect(status).toBeVisible();
  await expect(ready).toBeHidden();

  await page.evaluate((name) => caches.delete(name), CACHE);
  await page.reload();
  await expect(ready).toBeVisible(PRECACHING);
  expect(await cachedFiles(page)).toEqual(files);
  host.down = true;
  await visit(page, "glossary/");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Glossary");
});

test("the manifest and icons are fit to install", async ({ page, context }) => {
  await visit(page, "");
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest).toMatchObject({ start_url: BASE, scope: BASE, display: "standalone" });
  for (const { src, sizes } of manifest.icons) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("a new deploy is offered, reloads no game, strands no open page and spares other caches", async ({
  page,
  context,
  host,
}) => {
  await openGame(page, "six-hours");
  await page.evaluate(async () =>
    (await caches.open("workbox-precache-v2-another-site")).put("/other", new Response("theirs")),
  );
  await precached(page);
  const oldSearch = (await cachedFiles(page)).find((path) => path.includes("_astro/worker-"));
  await page.evaluate(() => (window.neverReloaded = true));

  host.handler = siteHandler(NEXT_SITE);
  expect((await page.request.get(oldSearch)).status()).toBe(404);
  const reader = await context.newPage();
  await visit(reader, "six-hours/");
  await expect(reader.getByText("A new edition is ready.")).toBeVisible(PRECACHING);
  await expect(reader.getByRole("link", { name: "Original text" })).toHaveCount(0);
  await tap(reader, "Reload");
  await expect(reader.getByRole("link", { name: "Original text" })).toBeVisible();
  await search(reader, "marmoset", "six-hours/original/");
  // The worker answers a page only after it has had its chance to tidy up.
  await visit(reader, "about/");
  await expect(reader.getByText("The whole site is on this device")).toBeVisible();

  await tap(page, "Later", "Undo");
  await search(page, "kitty", "setup/#kitty");
  expect(await page.evaluate(() => [window.neverReloaded, window.edition])).toEqual([
    true,
    undefined,
  ]);

  const game = page.url();
  await page.close();
  await visit(reader, game);
  await expect(button(reader, "Redo")).toBeEnabled();
  await expect.poll(() => cachedFiles(reader)).not.toContain(oldSearch);
  expect(
    await reader.evaluate(async () => [
      window.edition,
      await (await caches.match("/other")).text(),
    ]),
  ).toEqual([2, "theirs"]);
});
