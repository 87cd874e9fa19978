import { describe, expect, test } from "vitest";
import { READY_MADE } from "#content/midnight-and-sea/characters.ts";
import { READ_ALOUD } from "#content/midnight-and-sea/teaching.ts";
import { itemsOf, LISTS } from "#rules/midnight-and-sea/lists.ts";
import { helperWarning } from "#rules/midnight-and-sea/moves/helping.ts";
import { chanceWith, endProximity } from "#rules/midnight-and-sea/progress.ts";
import { blankSheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { USUAL_SWITCHES } from "#rules/midnight-and-sea/switches.ts";
import { drawSituation } from "#state/midnight-and-sea/draw-situation.ts";
import {
  broughtBack,
  movedUp,
  resized,
  withCharacter,
  withLinkedCharacter,
  withoutSeat,
  withSeat,
} from "#state/midnight-and-sea/setup/seats.ts";
import { after, does, newVoyage } from "../support/story.ts";

const laid = (size, voyager = 0) => ({
  ...resized({ seats: [], voyager: 0, switches: USUAL_SWITCHES, struck: [], bench: [] }, size),
  voyager,
});
const names = (seats) => seats.map(({ sheet }) => sheet.name);
const first = ({ seats, voyager }) => seats[voyager].sheet.name;
const halfMade = { ...blankSheet(), name: "Il" };

describe("seating", () => {
  test("eight seats get eight different characters", () =>
    expect(new Set(names(laid(8).seats)).size).toBe(8));

  test.each([0, 1, 2, 3])("moving seat %i leaves the first Voyager the same player", (at) => {
    const moved = movedUp(laid(4, 2), at);
    expect(names(moved.seats)).not.toEqual(names(laid(4).seats));
    expect(first(moved)).toBe("Marrow");
  });

  test("so does removing another seat", () =>
    expect(first(withoutSeat(laid(4, 2), 0))).toBe("Marrow"));

  test("a half-made sheet that is replaced is put aside, and can come back", () => {
    const replaced = withCharacter(withCharacter(laid(2), 0, halfMade), 0, READY_MADE[5]);
    expect(names(replaced.bench)).toEqual(["Il"]);
    expect(withCharacter(replaced, 1, halfMade).bench).toEqual([]);
  });

  test("a smaller table puts aside named players, and forgets only what it can deal again", () => {
    const smaller = resized(withSeat(laid(5), 3, { name: "Kim" }), 2);
    expect(smaller.bench).toMatchObject([{ name: "Kim", sheet: { name: "Juno" } }]);
    expect(broughtBack(smaller, 0)).toMatchObject({ bench: [], seats: [{}, {}, { name: "Kim" }] });
  });

  test("linked characters take ready-made seats, then new ones, then the bench, each once", () => {
    const guests = [..."ABCDEFGHIA"].map((name) => ({ ...halfMade, name }));
    const table = guests.reduce((now, guest) => withLinkedCharacter(now, guest), laid(2));
    expect([names(table.seats).join(""), names(table.bench)]).toEqual(["ABCDEFGH", ["I"]]);
  });
});

describe("a drawn situation", () => {
  const [wren] = READY_MADE;
  const allBut = (side, kept) => itemsOf(side).filter((item) => !kept.includes(item));

  test.each(["midnight", "sea"])("joins every item of %s to the Voyager's own aim", (side) => {
    const { People, Places, Things } = LISTS[side];
    for (let at = 0; at < Things.length + People.length; at++) {
      const kept = [People, Places, Things].map((list) => list[at % list.length]);
      const { items, text } = drawSituation(wren, side, allBut(side, kept));
      expect(items).toEqual(kept);
      for (const item of kept) expect(text.toLowerCase()).toContain(item.toLowerCase());
      expect([`${wren[side].seeks}.`, `${wren[side].shuns}.`]).toContain(text.split(": ")[1]);
      expect(text).not.toMatch(/the the|the someone/i);
    }
  });

  test("does without a list that is wholly struck", () =>
    expect(drawSituation(wren, "sea", allBut("sea", ["Eden", "Orca"])).text).toMatch(
      /^The way past Eden and the Orca/,
    ));
});

test("the text to read aloud takes about a minute, at 160 words a minute", () =>
  expect(READ_ALOUD.join(" ").split(" ").length).toBeLessThanOrEqual(170));

describe("what the table is told before it decides", () => {
  const staked = (dice, ...more) =>
    after(
      newVoyage(),
      [
        { type: "option", rule: "helping", on: true },
        { type: "frame", items: ["Dog"], text: "" },
        { type: "choose", slot: 0 },
        { type: "stake", dice },
        ...more,
      ].map((move) => does.move(move)),
    ).game;
  const marrow = (role) => ({ type: "helper", seat: 2, slot: 0, role, selfPaid: true, fromSea: 0 });

  test.each([
    [5, 9, /already 5/],
    [2, 0, /kitty is empty/],
    [2, 2, /last dice/],
    [2, 3, /^$/],
  ])(
    "a Liability helper worth 2, at a stake of %i and a kitty of %i: %s",
    (stake, kitty, warning) =>
      expect(helperWarning({ ...staked(stake), kitty }, marrow("liability")) ?? "").toMatch(
        warning,
      ),
  );

  test("the odds of a retry count the helpers who stay for it", () =>
    expect(chanceWith(staked(3, marrow("asset")), { slot: 4 })).toBe(1 - 0.5 ** 3));

  test.each([
    [11, null],
    [10, "near"],
    [5, "next"],
    [0, "now"],
  ])("with %i dice in the kitty the end is %s", (kitty, near) =>
    expect(endProximity({ ...staked(1), kitty })).toBe(near),
  );
});
