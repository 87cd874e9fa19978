import { beforeEach, expect, test, vi } from "vitest";
import { inTransaction } from "#saves/storage/database.ts";
import { erase, listSaves, moveToBin, put, restoreFromBin } from "#saves/storage/saved-games.ts";
import { sessionDesk } from "#state/desk/story-desk.ts";
import { namesUnder } from "#state/local-storage.ts";
import { randomBelow } from "#state/random.ts";
import { rename } from "#state/shelf/actions.ts";
import { moveLocalSaves, openGame, saveAsNewGame } from "#state/shelf/shelf.ts";
import { sixHours } from "#state/six-hours/definition.ts";
import { clearDatabase, fillDatabase, freshBrowser, lastWords } from "../support/database.ts";
import { does, newEvening } from "../support/story.ts";

const browser = freshBrowser();
let id;
beforeEach(async () => ({ id } = await saveAsNewGame(sixHours, does.write("start")(newEvening()))));

const tab = async () => (await openGame(sixHours, id)).session;
const type = (session, text) => session.change(does.write(text), true);
const shows = (session, state) => expect.poll(() => session.$state.get()).toMatchObject(state);
const synced = (since) => (save) => ({ ...save, table: { invitation: "the table", since } });

/** Two tabs on one shared game. */
async function tabsAtTable() {
  const first = await tab();
  first.change(synced("a"));
  await first.flush();
  return [first, await tab()];
}

test("typing with no pause is written while it goes on", async () => {
  const session = await tab();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  for (let key = 1; key <= 50; key++) {
    type(session, String(key));
    vi.advanceTimersByTime(100);
    // A read waits for the writes that were begun before it.
    await listSaves();
    if (key > 5) expect(Number(await lastWords())).toBeGreaterThanOrEqual(key - 5);
  }
});

test("a move waits for no pause in the typing", async () => {
  const session = await tab();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  session.change(does.move({ type: "pick-event", event: 1 }));
  type(session, "and typed");
  vi.advanceTimersByTime(1);
  expect(await lastWords()).toEqual(["and typed"]);
});

test("two tabs that write in the same instant both keep their words, and the later is told", async () => {
  const [first, second] = [await tab(), await tab()];
  type(first, "first");
  type(second, "second");
  await Promise.all([first.flush(), second.flush()]);
  expect(await lastWords()).toEqual(["first", "second"]);
  await shows(second, { saveEvent: "forked", save: { title: "Ada at the ball (this tab)" } });
});

test("a tab that stores only how far it has synced makes no other tab fork", async () => {
  const [first, second] = await tabsAtTable();
  first.change(synced("b"));
  second.change(synced("c"));
  type(second, "second");
  await Promise.all([first.flush(), second.flush()]);
  expect(await lastWords()).toEqual(["second"]);
});

test("a tab that has only synced follows another that takes the game off its table", async () => {
  const [first, second] = await tabsAtTable();
  first.change((save) => ({ ...save, table: undefined }));
  second.change(synced("b"));
  second.events = [{ type: "rolled" }];
  await Promise.all([first.flush(), second.flush()]);
  expect([await lastWords(), second.events]).toEqual([["start"], []]);
  expect(second.$state.get().save.table).toBeUndefined();
});

test("a tab that has only synced follows another that has typed", async () => {
  const [first, second] = await tabsAtTable();
  type(first, "first");
  second.change(synced("b"));
  await Promise.all([first.flush(), second.flush()]);
  expect([await lastWords(), second.$state.get().saveEvent]).toEqual([["first"], null]);
});

test("two tabs that make the same change keep one game", async () => {
  const tabs = [await tab(), await tab()];
  for (const session of tabs) type(session, "same");
  await Promise.all(tabs.map((session) => session.flush()));
  expect(await lastWords()).toEqual(["same"]);
});

test("an open game follows another tab, and a renaming on the shelf", async () => {
  const [first, second] = [await tab(), await tab()];
  type(first, "first");
  await first.flush();
  await rename(id, "Renamed");
  await shows(second, {
    saveEvent: null,
    save: { title: "Renamed", journal: [{}, { prose: "first" }] },
  });
});

test("what a move did is shown no longer once it is undone", async () => {
  const session = await tab();
  sessionDesk(sixHours, session).act({ type: "pick-event", event: 1 });
  expect(session.events).not.toEqual([]);
  sessionDesk(sixHours, session).undo();
  expect(session.events).toEqual([]);
  await session.flush();
});

test("what a closing tab could not write is picked up by the next page", async () => {
  type(await tab(), "last words");
  const lost = fillDatabase();
  browser.window.fire("pagehide");
  expect(await lastWords()).toEqual(["start"]);
  lost.mockRestore();
  await moveLocalSaves();
  expect([await lastWords(), namesUnder("")]).toEqual([["last words"], []]);
});

test("a tab that was only hidden leaves nothing behind, and plays on in the same game", async () => {
  const session = await tab();
  type(session, "hidden");
  browser.window.fire("visibilitychange");
  const elsewhere = moveLocalSaves();
  type(session, "back again");
  await Promise.all([elsewhere, session.flush()]);
  expect([await lastWords(), namesUnder("")]).toEqual([["back again"], []]);
});

test("what cannot be read is not overwritten by an open game", async () => {
  const session = await tab();
  const garbled = { text: "{garbled", summary: { kind: null, reason: "" } };
  await inTransaction((transaction) => put(transaction, id, garbled));
  type(session, "mine");
  await session.flush();
  expect(await lastWords()).toEqual(["mine", "{garbled"]);
});

test("a game kept in memory is saved once there is room", async () => {
  const session = await tab();
  const full = fillDatabase();
  type(session, "late");
  await session.flush();
  await shows(session, { storageFailure: "full" });
  full.mockRestore();
  await erase([]);
  await shows(session, { storageFailure: null });
  expect(await lastWords()).toEqual(["late"]);
});

test("an open game says that it is deleted only while it is, and playing on restores it", async () => {
  const session = await tab();
  await moveToBin(id);
  await shows(session, { saveEvent: "deleted" });
  await restoreFromBin(id);
  await shows(session, { saveEvent: null });
  await moveToBin(id);
  await shows(session, { saveEvent: "deleted" });
  type(session, "still here");
  await shows(session, { saveEvent: null });
  expect(await listSaves()).toMatchObject([{ id, deleted: undefined }]);
});

test("when the site's data is cleared, an open game says so and can be saved again", async () => {
  const session = await tab();
  await clearDatabase();
  await shows(session, { saveEvent: "cleared" });
  expect(await lastWords()).toEqual([]);
  await session.saveAgain();
  await shows(session, { saveEvent: "saved-again" });
  expect(await lastWords()).toEqual(["start"]);
});

test("a draw that would bias a die is thrown away", () => {
  const draws = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5];
  vi.spyOn(crypto, "getRandomValues").mockImplementation(() => Uint32Array.of(draws.shift()));
  expect([randomBelow(6), draws.length]).toEqual([5, 0]);
});
