import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";

/** One browser's whole storage. The fixtures' README describes it. */
export interface Dump {
  localStorage: Record<string, string>;
  indexedDB: {
    name: string;
    version: number;
    stores: { name: string; keyPath: string | null; records: { key: string; value: unknown }[] }[];
  }[];
}

export const released = (file: string, release = 2): string =>
  readFileSync(`tests/fixtures/release-${release}/${file}`, "utf8");

export const releasedLink = (name: string, release = 2): string =>
  released(`${name}.link.txt`, release).trim();

const dumpOf = (name: string, release = 2) =>
  JSON.parse(released(`${name}.browser.json`, release)) as Dump;

/** Uses none of the site's code, and nothing outside itself, so that it can run in a page too. */
async function fill(dump: Dump): Promise<void> {
  for (const [key, text] of Object.entries(dump.localStorage))
    window.localStorage.setItem(key, text);
  for (const { name, version, stores } of dump.indexedDB) {
    const opening = indexedDB.open(name, version);
    await new Promise((done, fail) => {
      let created = false;
      opening.onupgradeneeded = () => {
        created = true;
        for (const { name, keyPath, records } of stores) {
          const store = opening.result.createObjectStore(name, { keyPath });
          for (const { key, value } of records) store.put(value, keyPath ? undefined : key);
        }
      };
      opening.onerror = () => fail(opening.error);
      opening.onsuccess = () => {
        opening.result.close();
        if (created) done(null);
        else fail(new Error(`The database ${name} was there already.`));
      };
    });
  }
}

/** Makes the empty browser of a unit test what the release left. */
export const loadReleased = (name: string, release = 2): Promise<void> =>
  fill(dumpOf(name, release));

/** Makes an empty browser profile what the release left, before any of the site's code has run. */
export async function loadReleasedInto(page: Page, name: string): Promise<void> {
  // With no icon named, the browser may ask for /favicon.ico, and log its 404.
  const body = '<link rel="icon" href="data:,">';
  await page.route("**/empty", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("empty");
  await page.evaluate(fill, dumpOf(name));
  await page.unroute("**/empty");
}
