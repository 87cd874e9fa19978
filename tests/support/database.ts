import "fake-indexeddb/auto";
import { afterEach, beforeEach, vi } from "vitest";
import { listSaves, readSave } from "#saves/storage/saved-games.ts";
import { GAME_DEFINITIONS } from "#state/game-definitions.ts";
import { fakeWindow } from "./storage.ts";

/** Deletes every database, even one that is open, as clearing the site's data does. */
export async function clearDatabase() {
  for (const { name } of await indexedDB.databases()) {
    const request = indexedDB.deleteDatabase(name);
    await new Promise((done) => (request.onsuccess = done));
  }
}

/** Gives each test an empty browser, and closes the tabs that it leaves open. */
export function freshBrowser() {
  const browser = {};
  const channels = [];
  beforeEach(() => {
    const Channel = BroadcastChannel;
    vi.stubGlobal(
      "BroadcastChannel",
      class extends Channel {
        constructor(name) {
          super(name);
          channels.push(this);
        }
      },
    );
    browser.window = fakeWindow();
  });
  afterEach(async () => {
    for (const channel of channels.splice(0)) channel.close();
    vi.useRealTimers();
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
    await clearDatabase();
  });
  return browser;
}

/** Makes every write to the database fail for want of room, until the spy is restored. */
export const fillDatabase = () =>
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });

export const allStored = async () =>
  Promise.all((await listSaves()).map(({ id }) => readSave(id, GAME_DEFINITIONS)));

/** The last passage of every stored game, or the text of one that cannot be read. */
export const lastWords = async () =>
  (await allStored()).map(({ save, text }) => (save ? save.journal.at(-1).prose : text)).sort();
