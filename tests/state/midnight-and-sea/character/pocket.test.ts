import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { READY_MADE, SAMPLE } from "#data/midnight-and-sea/characters.data.ts";
import { mended } from "#rules/midnight-and-sea/sheet/starting.ts";
import { characterFragment, readCharacterLink } from "#state/character-link.ts";
import { write } from "#state/local-storage.ts";
import {
  markedPockets,
  pocketDesk,
  pocketFor,
  undone,
  withLink,
  withoutMarks,
} from "#state/midnight-and-sea/character/pocket.ts";
import { sheetShape } from "#state/midnight-and-sea/character/sheet-shape.ts";
import { fakeWindow } from "#tests/support/storage.ts";

const GAME = "midnight-and-sea";
const burn = { type: "burn", side: "midnight", slot: 0 };
const convert = { type: "convert", from: 1, to: 2 };
const viaLink = (sheet) =>
  readCharacterLink(characterFragment(GAME, sheet), GAME, sheetShape).character;

/** Opens a link's pocket sheet as its page does, and makes each mark. */
function open(sheet, ...marks) {
  const link = viaLink(sheet);
  const store = pocketFor(link);
  const shown = () => withLink(store.$state.get().value, link);
  const update = (change) => store.update((stored) => change(withLink(stored, link)));
  for (const move of marks) pocketDesk(shown(), update, [], () => {}).act(move);
  return shown();
}

beforeEach(() => void fakeWindow());

test("a played character's link mends to the written character", () => {
  const { sheet } = open(SAMPLE, burn, convert).now;
  expect(mended(viaLink(sheet), false)).toEqual(SAMPLE);
});

test("the sheet's own link opens the same pocket sheet, with the marks made since", () => {
  const own = open(SAMPLE, burn).now.sheet;
  open(own, convert);
  expect(markedPockets()).toHaveLength(1);
  expect(open(own).now.sheet.sea.slots[2].name).toBe("breaks something dear");
});

test("a word changed in the builder reaches the same pocket sheet, whose marks stay", () => {
  open(SAMPLE, burn);
  const reworded = { ...SAMPLE, sea: { ...SAMPLE.sea, seeks: "a dry page" } };
  const pocket = open(reworded, convert);
  expect(markedPockets()).toHaveLength(1);
  expect(pocket.now.sheet).toMatchObject({
    sea: { seeks: "a dry page" },
    midnight: { burned: [{ name: "runs for the rooftops" }] },
  });
  expect(withoutMarks(pocket).now.sheet).toEqual(reworded);
});

test("a link marked on another device replaces the marks, and Undo brings them back", () => {
  const elsewhere = open(SAMPLE, convert).now.sheet;
  fakeWindow();
  const here = open(SAMPLE, burn).now.sheet;
  const pocket = open(elsewhere);
  expect([pocket.now.sheet, undone(pocket).now.sheet]).toEqual([elsewhere, here]);
});

test("another character of the same name has a pocket sheet of its own", () => {
  open(SAMPLE, burn);
  open({ ...READY_MADE[2], name: "Wren" }, burn);
  expect(markedPockets()).toHaveLength(2);
});

test("release 2's pocket sheet mends to its link, even with an entry converted", () => {
  const { localStorage } = JSON.parse(
    readFileSync("tests/fixtures/release-2/pocket.browser.json", "utf8"),
  );
  const stored = JSON.parse(Object.values<string>(localStorage)[0]);
  const { sent, now } = stored.value;
  [now.sheet.sea.slots[1], now.sheet.midnight.slots[1]] = [now.sheet.midnight.slots[1], null];
  write("pocket:midnight-and-sea:41fa2ff9", JSON.stringify(stored));
  const pocket = open(sent);
  expect(pocket.now).toMatchObject(now);
  expect(mended(pocket.now.sheet, false)).toEqual(sent);
});
