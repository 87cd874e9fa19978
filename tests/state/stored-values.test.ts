import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import { getAllValues, putValue } from "#saves/storage/values-database.ts";
import { namesUnder, read, write } from "#state/local-storage.ts";
import { fillDatabase, freshBrowser } from "../support/database.ts";
import { released } from "../support/released.ts";

const browser = freshBrowser();

const NAME = "setup:six-hours";
const shape = v.object({ name: v.string(), goal: v.string(), dice: v.array(v.number()) });
const BLANK = { name: "", goal: "", dice: [] };
const textOf = (fields, version = 1) => JSON.stringify({ version, value: { ...BLANK, ...fields } });

/** A page that has painted, and has not yet heard from the database. */
async function openingPage(name = NAME) {
  vi.resetModules();
  const values = await import("#state/stored-values.ts");
  const backup = await import("#state/shelf/local-data-backup.ts");
  const store = (await import("#state/persisted.ts")).persisted(name, shape, BLANK);
  return {
    ...values,
    ...backup,
    store,
    shown: () => store.$state.get(),
    set: (fields) => store.update((value) => ({ ...value, ...fields })),
  };
}

async function openPage(name = NAME) {
  const page = await openingPage(name);
  await page.loadValues();
  await page.flushValues();
  return page;
}

/** Returns a function that undoes all later writes to localStorage, as killing the browser does. */
function lastLocalStorageFlush() {
  const onDisk = namesUnder("").map((name) => [name, read(name)]);
  return async function kill() {
    await getAllValues();
    for (const name of namesUnder("")) write(name, null);
    for (const [name, text] of onDisk) write(name, text);
  };
}

/** localStorage has the name alone, and the database has a goal and a die too. */
async function killWhileTyping() {
  const page = await openPage();
  page.set({ name: "Ada" });
  const kill = lastLocalStorageFlush();
  page.set({ goal: "Dance", dice: [6] });
  await kill();
}

const inDatabase = async () =>
  Object.fromEntries((await getAllValues()).map(({ name, text }) => [name, text]));

test("a page shows the stored value before the database has answered", async () => {
  (await openPage()).set({ name: "Ada" });
  const page = await openingPage();
  expect([page.$valuesLoaded.get(), page.shown().value.name]).toEqual([false, "Ada"]);
  await page.loadValues();
});

test("a name with any other prefix is stored in localStorage alone", async () => {
  (await openPage("prefer:name")).set({ name: "Ada" });
  expect([namesUnder(""), await inDatabase()]).toEqual([["prefer:name"], {}]);
});

test("an erased value stays erased, even if its page closed before the database heard of it", async () => {
  const page = await openPage();
  page.set({ name: "Ada" });
  vi.spyOn(IDBObjectStore.prototype, "delete").mockImplementationOnce(() => {
    throw new DOMException("Closed", "AbortError");
  });
  page.eraseValue(NAME);
  await page.flushValues();
  expect(await inDatabase()).toHaveProperty([NAME]);
  expect((await openPage()).shown().value).toEqual(BLANK);
  expect([namesUnder(""), await inDatabase()]).toEqual([[], {}]);
});

describe("after the browser is killed", () => {
  const TYPED = { name: "Ada", goal: "Dance", dice: [6] };

  test("the set-up of a shared table is there, though localStorage never had it", async () => {
    const kill = lastLocalStorageFlush();
    (await openPage("visit:table")).set(TYPED);
    await kill();
    expect((await openPage("visit:table")).shown().value).toEqual(TYPED);
  });

  test("the database's value wins, in the page, in localStorage and in a backup", async () => {
    await killWhileTyping();
    const page = await openPage();
    expect(page.shown()).toEqual({ value: TYPED, storageFailure: null });
    expect(read(NAME)).toBe(textOf(TYPED));
    expect(page.localDataForBackup()).toEqual({ [NAME]: textOf(TYPED) });
  });

  test.each([
    ["one field", (page) => page.set({ name: "Ada L" }), { name: "Ada L" }],
    [
      "a whole stale form",
      (page) => {
        const form = { ...page.shown().value, name: "Ada L" };
        page.store.update(() => form);
      },
      { name: "Ada L" },
    ],
    [
      "an added die",
      (page) => page.store.update((value) => ({ ...value, dice: [...value.dice, 2] })),
      { dice: [6, 2] },
    ],
  ])("an update of %s before the database answers loses neither side", async (_, edit, edited) => {
    await killWhileTyping();
    const page = await openingPage();
    edit(page);
    await page.loadValues();
    expect(page.shown().value).toEqual({ ...TYPED, ...edited });
    expect(await inDatabase()).toEqual({ [NAME]: textOf({ ...TYPED, ...edited }) });
  });

  test("a pocket sheet that localStorage never held is listed", async () => {
    const kill = lastLocalStorageFlush();
    (await openPage("pocket:midnight-and-sea:1a")).set({ name: "Ink" });
    await kill();
    await openPage();
    expect(namesUnder("pocket:midnight-and-sea:")).toEqual(["1a"]);
  });

  test("a value restored from a backup is still there", async () => {
    const page = await openPage();
    page.set({ name: "Mine" });
    const kill = lastLocalStorageFlush();
    page.restoreLocalData({ [NAME]: textOf({ name: "Restored" }) }, true);
    await kill();
    expect((await openPage()).shown().value.name).toBe("Restored");
  });
});

test("an update before the database answers is made once when nothing was stale", async () => {
  (await openPage()).set({ dice: [6] });
  const page = await openingPage();
  page.store.update((value) => ({ ...value, dice: [...value.dice, 2] }));
  await page.loadValues();
  expect(await inDatabase()).toEqual({ [NAME]: textOf({ dice: [6, 2] }) });
});

test("two tabs build on each other's updates", async () => {
  const [first, second] = [await openPage(), await openPage()];
  first.set({ name: "Ada" });
  second.set({ goal: "Dance" });
  browser.window.fire("storage");
  expect(first.shown().value).toMatchObject({ name: "Ada", goal: "Dance" });
  expect(await inDatabase()).toEqual({ [NAME]: textOf({ name: "Ada", goal: "Dance" }) });
});

describe("release 2", () => {
  test.each(["setups", "builders", "practice", "pocket"])(
    "its %s are copied into the database unchanged",
    async (fixture) => {
      const stored = Object.entries(JSON.parse(released(`${fixture}.browser.json`)).localStorage)
        .map(([key, text]) => [key.replace("two-midnights:/two-midnights/:", ""), text])
        .filter(([name]) => !name.startsWith("prefer:"));
      for (const [name, text] of stored) write(name, text);
      await openPage();
      expect(stored.length).toBeGreaterThan(0);
      expect(await inDatabase()).toEqual(Object.fromEntries(stored));
    },
  );

  test("a tab that still runs it reads what is written now, and its own later write wins", async () => {
    (await openPage()).set({ name: "New" });
    expect(read(NAME)).toBe(textOf({ name: "New" }));
    write(NAME, textOf({ name: "Old tab" }));
    expect((await openPage()).shown().value.name).toBe("Old tab");
    expect(await inDatabase()).toEqual({ [NAME]: textOf({ name: "Old tab" }) });
  });

  test("its value does not come back over later typing when the browser is killed", async () => {
    write(NAME, textOf({ name: "Released" }));
    const kill = lastLocalStorageFlush();
    (await openPage()).set({ name: "Typed since" });
    await kill();
    expect((await openPage()).shown().value.name).toBe("Typed since");
  });
});

test.each([
  ["{garbled", "damaged"],
  [textOf({}, 2), "newer"],
])(
  "%s in the database is called %s, and only `overwrite` replaces it",
  async (text, storageFailure) => {
    await putValue({ name: NAME, text, revision: 5 });
    const page = await openingPage();
    page.set({ name: "Before" });
    await page.loadValues();
    page.set({ goal: "After" });
    expect(page.shown()).toMatchObject({
      value: { name: "Before", goal: "After" },
      storageFailure,
    });
    expect([page.store.stored(), await inDatabase()]).toEqual([text, { [NAME]: text }]);
    page.store.overwrite();
    expect(await inDatabase()).toEqual({ [NAME]: textOf({ name: "Before", goal: "After" }) });
  },
);

describe("when a store is full", () => {
  test("without localStorage, the value is saved and other tabs follow it", async () => {
    const [page, other] = [await openPage(), await openPage()];
    browser.window.full = true;
    page.set({ name: "Ada" });
    const saved = { value: { name: "Ada" }, storageFailure: null };
    await expect.poll(other.shown).toMatchObject(saved);
    expect([page.shown(), (await openPage()).shown()]).toMatchObject([saved, saved]);
  });

  test("without the database, localStorage's later value wins", async () => {
    const page = await openPage();
    page.set({ name: "Ada" });
    await page.flushValues();
    const full = fillDatabase();
    page.set({ name: "Later" });
    await page.flushValues();
    full.mockRestore();
    expect([page.shown().storageFailure, (await openPage()).shown().value.name]).toEqual([
      null,
      "Later",
    ]);
  });

  test("without either, the page says so until a write succeeds", async () => {
    const page = await openPage();
    browser.window.full = true;
    const full = fillDatabase();
    page.set({ name: "Ada" });
    await expect.poll(page.shown).toMatchObject({ value: { name: "Ada" }, storageFailure: "full" });
    full.mockRestore();
    page.set({ goal: "Dance" });
    await expect.poll(page.shown).toMatchObject({ value: { name: "Ada" }, storageFailure: null });
  });
});
