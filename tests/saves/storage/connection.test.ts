import { beforeEach, expect, test, vi } from "vitest";
import { backUp } from "#saves/files/backup.ts";
import { LOCAL_STORE, openGame, saveAsNewGame } from "#state/shelf/shelf.ts";
import { sixHours } from "#state/six-hours/definition.ts";
import { gamesDatabase } from "#saves/storage/database.ts";
import { freshBrowser, lastWords } from "../../support/database.ts";
import { does, newEvening } from "../../support/story.ts";

const browser = freshBrowser();
let id;
beforeEach(async () => ({ id } = await saveAsNewGame(sixHours, does.write("start")(newEvening()))));

const openTab = async () => (await openGame(sixHours, id)).session;

/** Fails as Safari does while its database process is gone, until the spy is restored. */
const loseServer = () =>
  vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementation(() => {
    throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
  });

test("a connection that closed without an event is reopened, and the player sees nothing", async () => {
  const session = await openTab();
  await gamesDatabase.use(async (database) => database.close());
  session.change(does.write("after the loss"), true);
  await session.flush();
  expect([session.$state.get().storageFailure, await lastWords()]).toEqual([
    null,
    ["after the loss"],
  ]);
});

test("a game is saved when the database comes back, with no further key", async () => {
  const session = await openTab();
  const lost = loseServer();
  session.change(does.write("meanwhile"), true);
  await session.flush();
  expect(session.$state.get().storageFailure).toBe("disconnected");
  lost.mockRestore();
  await expect.poll(lastWords, { timeout: 10_000 }).toEqual(["meanwhile"]);
});

test("a tab that closes while the database is lost leaves a rescue copy", async () => {
  const session = await openTab();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const lost = loseServer();
  session.change(does.write("last words"), true);
  await session.flush();
  browser.window.fire("pagehide");
  await session.flush();
  lost.mockRestore();
  expect((await openTab()).$state.get().save.journal.at(-1).prose).toBe("last words");
  expect(await lastWords()).toEqual(["last words"]);
});

test("a database that does not answer is told apart from a game that is not saved", async () => {
  expect(await openGame(sixHours, "absent")).toBeNull();
  loseServer();
  expect(await openGame(sixHours, id)).toEqual({ ok: false, failure: "disconnected" });
});

test("a backup says when it could not read the games", async () => {
  loseServer();
  expect((await backUp(LOCAL_STORE, {})).failure).toBe("disconnected");
});
