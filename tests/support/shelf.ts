import type { Page } from "@playwright/test";

/** The text of every stored game, deleted ones too, in the order of their ids. */
export const storedGames = (page: Page) =>
  page.evaluate(async () => {
    const name = (await indexedDB.databases()).find(({ name }) => name?.endsWith("/"))?.name;
    if (!name) return [];
    const opening = indexedDB.open(name);
    await new Promise((done) => opening.addEventListener("success", done));
    const reading = opening.result.transaction("texts").objectStore("texts").getAll();
    await new Promise((done) => reading.addEventListener("success", done));
    opening.result.close();
    return reading.result as string[];
  });

/** Gives a file to the page's file button. */
export const offerFile = (page: Page, content: string | Buffer, name = "save.txt") =>
  page
    .locator("input[type=file]:enabled")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** Stores saves, each under its own id, by restoring them as a backup on the saved games page. */
export async function seedGames(page: Page, saves: object[], gamesPage = "games/"): Promise<void> {
  await page.goto(gamesPage);
  await offerFile(page, JSON.stringify({ format: "two-midnights-backup", version: 1, saves }));
  await page.getByText(`Restored ${saves.length} game`).waitFor({ timeout: 120_000 });
}
