import { describe, expect, test, vi } from "vitest";
import { freshBrowser } from "../../support/database.ts";
import { contentsOf } from "#saves/files/read-file.ts";
import { listSaves, moveToBin, updateSave } from "#saves/storage/saved-games.ts";
import { openSavedTable } from "#state/devices/create-table.ts";
import { membershipOf, NEW_MEMBERSHIP } from "#state/devices/membership.ts";
import { GAME_DEFINITIONS } from "#state/game-definitions.ts";
import { namesUnder, read, write } from "#state/local-storage.ts";
import { duplicate, eraseGames } from "#state/shelf/actions.ts";
import { importLocalData, keepBoth, restore } from "#state/shelf/import.ts";
import { localDataForBackup } from "#state/shelf/local-data-backup.ts";
import { $shelf } from "#state/shelf/shelf.ts";
import { invitationAddress, unstartedTables } from "#state/shelf/tables.ts";
import { sixHours } from "#state/six-hours/definition.ts";
import { readInvitation } from "#sync/invitation.ts";
import { loadReleased, released, releasedLink } from "../../support/released.ts";

// The base path is part of every stored name, and is read as the site's modules load.
vi.hoisted(() => vi.stubEnv("BASE_URL", "/two-midnights/"));

freshBrowser();

const SHARED = JSON.parse(released("shared-six-hours.export.json"));
const codeIn = (link) => releasedLink(link).split("#")[1];
const importSave = (save) => restore("file", contentsOf(JSON.stringify(save), Infinity));

async function deleteAndErase(id) {
  await moveToBin(id);
  await eraseGames([id]);
}

test.each(["gathering-host", "gathering-guest"])(
  "the table that %s has not begun is listed",
  async (fixture) => {
    await loadReleased(fixture);
    expect(unstartedTables([])).toEqual([
      { kind: "midnight-and-sea", invitation: codeIn("gathering") },
    ]);
  },
);

test("a backup brings back a table that has not begun, and none of this device's place at it", async () => {
  await loadReleased("gathering", 3);
  const [name] = namesUnder("visit:").map((code) => `visit:${code}`);
  const [before, backup] = [read(name), localDataForBackup()];
  expect(await importLocalData(backup)).toMatchObject({ conflicts: {} });
  expect(read(name), "a browser that is at the table keeps its seat").toBe(before);

  write(name, null);
  expect((await importLocalData(backup)).restored).toContain(name);
  expect(unstartedTables([])).toHaveLength(1);
  expect(membershipOf(readInvitation(name).invitation).$state.get()).toEqual({
    value: { ...NEW_MEMBERSHIP, gathering: JSON.parse(before).value.gathering },
    storageFailure: null,
  });
});

test("a backup has what was typed at a set-up's seats, and in the first scene", () => {
  const names = ["practice:start", "setup-drafts:midnight-and-sea"];
  for (const name of names) write(name, "{}");
  expect(Object.keys(localDataForBackup())).toEqual(names);
});

describe("an invitation to a table that this browser has a game of", () => {
  const { invitation } = readInvitation(SHARED.table.invitation);

  test("opens that game, even if it came from a file", async () => {
    await importSave(SHARED);
    const session = await openSavedTable(sixHours, invitation);
    expect(session.$state.get().save.id).toBe(SHARED.id);
  });

  test("does not join afresh while the database is not answering", async () => {
    membershipOf(invitation).update((old) => ({ ...old, game: SHARED.id }));
    vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementation(() => {
      throw new DOMException("Lost", "UnknownError");
    });
    expect(await openSavedTable(sixHours, invitation)).toBe("no answer");
  });
});

describe("erasing a shared game", () => {
  test("erases its table's key, which deleting it does not", async () => {
    await loadReleased("shared-six-hours-host");
    await moveToBin(SHARED.id);
    expect(namesUnder("visit:")).toEqual([codeIn("shared-six-hours")]);
    await eraseGames([SHARED.id]);
    expect(namesUnder("visit:")).toEqual([]);
  });

  test("leaves the key while another saved game is at that table", async () => {
    await loadReleased("shared-six-hours-host");
    await importSave({ ...SHARED, id: "other" });
    await deleteAndErase(SHARED.id);
    expect(namesUnder("visit:")).toHaveLength(1);
    await deleteAndErase("other");
    expect(namesUnder("visit:")).toEqual([]);
  });

  test("erases the key of a table that the game had left", async () => {
    await loadReleased("shared-six-hours-host");
    await updateSave(SHARED.id, GAME_DEFINITIONS, (save) => ({ ...save, table: undefined }));
    await deleteAndErase(SHARED.id);
    expect(namesUnder("visit:")).toEqual([]);
  });
});

test("copies of a game get different names, and are not shared", async () => {
  await importSave(SHARED);
  await Promise.all([duplicate(SHARED.id), duplicate(SHARED.id)]);
  await Promise.all([keepBoth(SHARED), keepBoth(SHARED)]);
  expect((await listSaves()).map(({ title, invitation }) => [title, !!invitation]).sort()).toEqual([
    ["Odile at the ball (copy 2)", false],
    ["Odile at the ball (copy)", false],
    ["Odile at the ball (imported 2)", false],
    ["Odile at the ball (imported)", false],
    ["Odile at the ball", true],
  ]);
});

describe("a pasted invitation", () => {
  const link = releasedLink("gathering");
  const pasted = (text, host = new URL(link).host) => {
    vi.stubGlobal("location", { host });
    return invitationAddress(text);
  };

  test("opens its game's play page, even if it was wrapped", () =>
    expect(pasted(` ${link.slice(0, 45)}\n${link.slice(45)} `).address).toBe(
      `/two-midnights/midnight-and-sea/play/#${codeIn("gathering")}`,
    ));

  test.each([
    ["hello", undefined, /not an invitation/],
    [link.slice(0, -5), undefined, /cut short/],
    [link, "other.example", /another address/],
  ])("is refused with the cause: %#", (text, host, reason) =>
    expect(pasted(text, host).reason).toMatch(reason),
  );
});

test("the shelf marks a shared game of release 2, and does not list its table twice", async () => {
  await loadReleased("shared-midnight-and-sea-guest");
  const [{ revision }] = await listSaves();
  $shelf.listen(() => undefined);
  await expect
    .poll(() => $shelf.get()?.labels)
    .toMatchObject([{ invitation: codeIn("shared-midnight-and-sea"), revision }]);
  expect(unstartedTables($shelf.get().labels)).toEqual([]);
});
