import { READY_MADE, SAMPLE } from "#data/midnight-and-sea/characters.data.ts";
import type { Seat } from "#rules/midnight-and-sea/new-game.ts";
import { blankSheet, type Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { mended } from "#rules/midnight-and-sea/sheet/starting.ts";
import { MOST_PLAYERS } from "#rules/midnight-and-sea/tables.ts";
import type { Setup, SetupSeat } from "./store.ts";

// Every change to the seats is a function here. Each puts aside any name or sheet that it replaces.

/** What is written on a sheet, ignoring its pools and the order of its keys. */
const writingOf = (sheet: Sheet): string =>
  JSON.stringify([
    sheet.name,
    [sheet.midnight, sheet.sea].map(({ who, seeks, shuns, slots }) => [
      [who, seeks, shuns],
      slots.map((entry) => entry && [entry.name, entry.dice]),
    ]),
  ]);

export const sameSheet = (a: Sheet, b: Sheet): boolean => writingOf(a) === writingOf(b);

const sameSeat = (a: Seat, b: Seat): boolean => a.name === b.name && sameSheet(a.sheet, b.sheet);

/** Whether the sheet is blank or ready-made, so that replacing it loses nothing. */
export const isStock = (sheet: Sheet): boolean =>
  [blankSheet(), ...READY_MADE].some((stock) => sameSheet(stock, sheet));

/** Whether nobody has typed a name for the seat or written its sheet. */
const isUnclaimed = ({ name, sheet }: Seat): boolean => !name && isStock(sheet);

/** Whether replacing one version of a seat with another drops a name or a sheet that was typed. */
export const dropsWriting = (before: Seat, after: Seat): boolean =>
  (!!before.name && before.name !== after.name) ||
  (!isStock(before.sheet) && !sameSheet(before.sheet, after.sheet));

export const nameOf = ({ name, sheet }: Seat): string =>
  name.trim() || sheet.name.trim() || "Unnamed";

/** Such as "Kim as Juno". */
export const titleOf = ({ name, sheet }: Seat): string =>
  [name.trim(), sheet.name || "Unnamed"].filter(Boolean).join(" as ");

export const isFull = ({ seats }: Setup): boolean => seats.length >= MOST_PLAYERS;

export const withoutPutAside = (setup: Setup, seat: Seat): Setup => ({
  ...setup,
  bench: setup.bench.filter((other) => !sameSeat(other, seat)),
});

export function putAside(setup: Setup, { name, sheet }: Seat): Setup {
  const seat = { name, sheet };
  if (isUnclaimed(seat)) return setup;
  return { ...setup, bench: [seat, ...withoutPutAside(setup, seat).bench] };
}

/** Replaces the list of seats. The first Voyager stays the same player, if they are still seated. */
function withSeats(setup: Setup, seats: SetupSeat[]): Setup {
  const first = setup.seats[setup.voyager];
  return { ...setup, seats, voyager: first ? Math.max(0, seats.indexOf(first)) : 0 };
}

export const withSeat = (setup: Setup, index: number, change: Partial<Seat>): Setup => ({
  ...setup,
  seats: setup.seats.map((seat, other) => (other === index ? { ...seat, ...change } : seat)),
});

export function withoutSeat(setup: Setup, index: number): Setup {
  const seat = setup.seats[index];
  return seat ? putAside(withSeats(setup, setup.seats.toSpliced(index, 1)), seat) : setup;
}

/** Swaps a seat with the one before it. The first swaps with the last. */
export function movedUp(setup: Setup, index: number): Setup {
  const { seats } = setup;
  const [seat, previous] = [seats[index], seats.at(index - 1)];
  if (!seat || !previous) return setup;
  return withSeats(setup, seats.with(index, previous).with(index - 1, seat));
}

/** Seats what was put aside: in a new seat, or in place of the seat at `index`, which is put aside. */
export function broughtBack(setup: Setup, seat: SetupSeat, index = -1): Setup {
  const rest = withoutPutAside(setup, seat);
  const replaced = setup.seats[index];
  if (!replaced) return { ...rest, seats: [...rest.seats, seat] };
  return withSeat(putAside(rest, replaced), index, { name: seat.name, sheet: seat.sheet });
}

/** Adds seats with ready-made characters, or removes seats from the end. */
export function resized(setup: Setup, size: number): Setup {
  const { seats } = setup;
  if (seats.length === size) return setup;
  if (seats.length > size) return resized(withoutSeat(setup, seats.length - 1), size);
  const isUnused = ({ name }: Sheet) =>
    !seats.some((seat) => seat.sheet.name === name || nameOf(seat) === name);
  const added = { name: "", sheet: READY_MADE.find(isUnused) ?? SAMPLE };
  return resized({ ...setup, seats: [...seats, added] }, size);
}

/** The index of the seat or bench entry that holds this character, played or not, or -1. */
export function indexOfCharacter(seats: Seat[], character: Sheet): number {
  // The reading of the starting dice changes only the pools, which the comparison ignores.
  const starting = mended(character, false);
  return seats.findIndex(({ sheet }) => sameSheet(sheet, starting));
}

/** An unclaimed seat, preferring one whose ready-made character has the same name, or -1. */
function unclaimedSeatFor({ seats }: Setup, { name }: Sheet): number {
  const namesake = seats.findIndex((seat) => isUnclaimed(seat) && seat.sheet.name === name);
  return namesake >= 0 ? namesake : seats.findIndex(isUnclaimed);
}

/**
 * Takes a character to the table, from a link, a paste, the builder or the ready-made list, with
 * its burns mended. With `chosen`, it goes to that seat, whose old sheet is put aside. Without, it
 * unseats nobody: it takes an unclaimed seat or a new one, and at a full table it is put aside.
 */
export function withCharacter(setup: Setup, character: Sheet, chosen?: number): Setup {
  if (chosen === undefined && indexOfCharacter(setup.seats, character) >= 0) return setup;
  const sheet = mended(character, setup.switches.twelveInAll);
  const arriving = { name: "", sheet };
  const index = chosen ?? unclaimedSeatFor(setup, sheet);
  const replaced = setup.seats[index];
  if (replaced) {
    const cleared = putAside(setup, { name: "", sheet: replaced.sheet });
    return withSeat(withoutPutAside(cleared, arriving), index, { sheet });
  }
  if (!isFull(setup)) return broughtBack(setup, arriving);
  // Even a ready-made character goes on the bench here, so that the screen can offer it a seat.
  return { ...setup, bench: [arriving, ...withoutPutAside(setup, arriving).bench] };
}
