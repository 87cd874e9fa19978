import { describe, expect, test } from "vitest";
import { READY_MADE } from "#data/midnight-and-sea/characters.data.ts";
import { missingFrom } from "#rules/midnight-and-sea/sheet/readiness.ts";
import { blankSheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { USUAL_SWITCHES } from "#rules/midnight-and-sea/switches.ts";
import {
  broughtBack,
  movedUp,
  resized,
  titleOf,
  withCharacter,
  withoutSeat,
  withSeat,
} from "#state/midnight-and-sea/setup/seats.ts";

const setupFor = (size, voyager = 0) => ({
  ...resized({ seats: [], voyager: 0, switches: USUAL_SWITCHES, struck: [], bench: [] }, size),
  voyager,
});
const names = (seats) => seats.map(({ sheet }) => sheet.name);
const first = ({ seats, voyager }) => seats[voyager].sheet.name;
const halfMade = { ...blankSheet(), name: "Il" };

describe("seating", () => {
  test("eight seats get eight different characters", () =>
    expect(new Set(names(setupFor(8).seats)).size).toBe(8));

  test.each([0, 1, 2, 3])("moving seat %i leaves the first Voyager the same player", (index) => {
    const moved = movedUp(setupFor(4, 2), index);
    expect(names(moved.seats)).not.toEqual(names(setupFor(4).seats));
    expect(first(moved)).toBe("Marrow");
  });

  test("so does removing another seat", () =>
    expect(first(withoutSeat(setupFor(4, 2), 0))).toBe("Marrow"));

  test("a half-made sheet that is replaced is put aside, and can come back", () => {
    const replaced = withCharacter(withCharacter(setupFor(2), halfMade, 0), READY_MADE[5], 0);
    expect(names(replaced.bench)).toEqual(["Il"]);
    expect(withCharacter(replaced, halfMade, 1).bench).toEqual([]);
  });

  test("a smaller table puts aside named players, and forgets only what it can deal again", () => {
    const smaller = resized(withSeat(setupFor(5), 3, { name: "Kim" }), 2);
    expect(smaller.bench).toMatchObject([{ name: "Kim", sheet: { name: "Juno" } }]);
    expect(broughtBack(smaller, smaller.bench[0])).toMatchObject({
      bench: [],
      seats: [{}, {}, { name: "Kim" }],
    });
  });

  test("linked characters take ready-made seats, then new ones, then the bench, each once", () => {
    const guests = [..."ABCDEFGHIA"].map((name) => ({ ...halfMade, name }));
    const table = guests.reduce((setup, guest) => withCharacter(setup, guest), setupFor(2));
    expect([names(table.seats).join(""), names(table.bench)]).toEqual(["ABCDEFGH", ["I"]]);
  });
});

describe("taking a character to the table", () => {
  const ilse = { ...structuredClone(READY_MADE[0]), name: "Ilse" };
  const played = structuredClone(ilse);
  played.midnight.burned = [{ ...played.midnight.slots[0], slot: 0 }];
  played.midnight.slots[0] = null;
  const titles = (seats) => seats.map(titleOf);
  const named = (size) =>
    [..."ABCDEFGH"]
      .slice(0, size)
      .reduce((setup, name, index) => withSeat(setup, index, { name }), setupFor(size));

  test.each([
    ["by link", undefined],
    ["pasted at a seat", 0],
  ])("a played character, %s, has its burned entry back", (_, seat) => {
    const { sheet } = withCharacter(setupFor(2), played, seat).seats[0];
    expect(sheet.midnight.slots[0]).toEqual({ name: "runs for the rooftops", dice: 3 });
    expect(missingFrom(sheet, false)).toEqual([]);
  });

  test("the same played character's link, opened twice, takes one seat", () =>
    expect(names(withCharacter(withCharacter(setupFor(2), played), played).seats)).toEqual([
      "Ilse",
      "Osei",
    ]));

  test("a link passes over a named player's seat", () =>
    expect(titles(withCharacter(named(1), ilse).seats)).toEqual(["A as Wren", "Ilse"]));

  test("even if that player's ready-made character has the same name", () =>
    expect(titles(withCharacter(named(2), { ...halfMade, name: "Osei" }).seats)).toEqual([
      "A as Wren",
      "B as Osei",
      "Osei",
    ]));

  test("a character chosen for a seat keeps its player's name, and puts their old sheet aside", () => {
    const setup = withCharacter(withCharacter(named(2), halfMade, 1), ilse, 1);
    expect([titles(setup.seats), titles(setup.bench)]).toEqual([
      ["A as Wren", "B as Ilse"],
      ["Il"],
    ]);
  });

  test("at a full table nobody is unseated, until a seat is chosen, whose player is put aside", () => {
    const full = withCharacter(named(8), ilse);
    expect([full.seats, titles(full.bench)]).toEqual([named(8).seats, ["Ilse"]]);
    const swapped = broughtBack(full, full.bench[0], 1);
    expect([titleOf(swapped.seats[1]), titles(swapped.bench)]).toEqual(["Ilse", ["B as Osei"]]);
  });
});
