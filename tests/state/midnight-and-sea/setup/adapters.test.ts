import { beforeEach, describe, expect, test } from "vitest";
import * as Y from "yjs";
import { asWritten, isSameSheet } from "#rules/midnight-and-sea/sheet/written.ts";
import { gameOf, localAdapter } from "#state/midnight-and-sea/setup/adapter.ts";
import {
  $interruption,
  editedElsewhere,
  isWaiting,
  recoverSeats,
  setEditing,
  setWaiting,
} from "#state/midnight-and-sea/setup/begin-together.ts";
import {
  broughtBack,
  movedUp,
  resized,
  titleOf,
  withoutSeat,
  withSeat,
} from "#state/midnight-and-sea/setup/seats.ts";
import { copyLocalSetup, sharedAdapter } from "#state/midnight-and-sea/setup/shared-setup.ts";
import { setup } from "#state/midnight-and-sea/setup/store.ts";
import { createSetupMap } from "#sync/setup-map.ts";

const titles = (seats) => seats.map(titleOf);
const local = () => localAdapter(setup.$state.get().value);

/** Two devices' copies of a new table's set-up. Changes pass between them only on `sync`. */
function twoDevices() {
  const docs = [new Y.Doc(), new Y.Doc()];
  const [host, guest] = docs.map((doc) => createSetupMap(doc, () => {}));
  function sync() {
    for (const from of docs) for (const to of docs) Y.applyUpdate(to, Y.encodeStateAsUpdate(from));
  }
  copyLocalSetup(host);
  sync();
  return { host, guest, sync };
}
function shared() {
  const { host } = twoDevices();
  return () => sharedAdapter(host);
}

beforeEach(() => {
  setup.update(() => resized(setup.initial, 3));
  $interruption.set(null);
});

describe.each([
  ["this browser's store", () => local],
  ["the shared map", shared],
])("%s", (_, open) => {
  test("a seat keeps its id, and the first Voyager their place, when seats move", () => {
    const adapter = open();
    const [wren, osei, marrow] = adapter().value.seats.map(({ id }) => id);
    adapter().update((latest) => movedUp(latest, 1));
    const { seats, voyager } = adapter().value;
    expect([seats.map(({ id }) => id), voyager]).toEqual([[osei, wren, marrow], 1]);
  });

  test("a removed player is put aside, and can be seated again", () => {
    const adapter = open();
    adapter().update((latest) => withoutSeat(withSeat(latest, 0, { name: "Kim" }), 0));
    expect(titles(adapter().value.bench)).toEqual(["Kim as Wren"]);
    adapter().update((latest) => broughtBack(latest, latest.bench[0]));
    const { seats, bench } = adapter().value;
    expect([titles(seats), bench]).toEqual([["Osei", "Marrow", "Kim as Wren"], []]);
    expect(new Set(seats.map(({ id }) => id)).size).toBe(3);
  });

  test("struck items and readings reach the game", () => {
    const adapter = open();
    adapter().update((latest) => ({
      ...latest,
      struck: ["Gun"],
      switches: { ...latest.switches, helping: true },
    }));
    expect(gameOf(adapter().value).game).toMatchObject({
      struck: ["Gun"],
      switches: { helping: true },
    });
  });
});

test("a sheet played in a game can be mended to the character that sat down", () => {
  const { sheet } = gameOf(local().value).game.players[0];
  const played = structuredClone(sheet);
  played.midnight.slots[0] = null;
  played.sea.slots[0].dice += 2;
  expect(isSameSheet(asWritten(played), sheet)).toBe(true);
});

test("changes made at once on two devices all stand", () => {
  const { host, guest, sync } = twoDevices();
  sharedAdapter(host).update((latest) => ({ ...movedUp(latest, 2), struck: ["Gun"] }));
  sharedAdapter(guest).update((latest) => withSeat(latest, 1, { name: "Ann" }));
  sync();
  const { seats, struck } = sharedAdapter(host).value;
  expect([titles(seats), struck]).toEqual([["Wren", "Marrow", "Ann as Osei"], ["Gun"]]);
});

describe("beginning together", () => {
  test("an open seat counts only while its device is connected", () => {
    const { host, guest, sync } = twoDevices();
    setEditing(guest, "a", "a");
    setEditing(guest, null, "b");
    sync();
    expect(editedElsewhere(host, ["a", null, "c"])).toEqual(["a", "b"]);
    expect(editedElsewhere(host, ["c"])).toEqual([]);
    setEditing(guest, "a", null);
    sync();
    expect(editedElsewhere(host, ["a"])).toEqual([]);
  });

  test("of two devices that ask to begin, only one waits", () => {
    const { host, guest, sync } = twoDevices();
    setWaiting(host, "a", true);
    setWaiting(guest, "b", true);
    sync();
    expect([isWaiting(host, "a"), isWaiting(guest, "b")].sort()).toEqual([false, true]);
  });

  test("a name or a sheet that missed the game is put aside, and nothing else is", () => {
    const { value } = local();
    const [wren, osei, marrow] = value.seats;
    const { game } = gameOf(withSeat(value, 0, { name: "Ann" }));
    recoverSeats([{ ...wren, name: "Ann" }, marrow], game, false);
    expect($interruption.get()).toBeNull();

    const rewritten = { ...osei.sheet, sea: { ...osei.sheet.sea, seeks: "a quiet room" } };
    recoverSeats(
      [
        { ...wren, name: "Annabel" },
        { ...osei, sheet: rewritten },
      ],
      game,
      false,
    );
    expect(titles($interruption.get().putAside)).toEqual(["Annabel as Wren", "Osei"]);
    expect(local().value.bench).toEqual([
      { name: "", sheet: rewritten },
      { name: "Annabel", sheet: wren.sheet },
    ]);
  });
});
