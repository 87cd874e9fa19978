import { READY_MADE, SAMPLE } from "#content/midnight-and-sea/characters.ts";
import type { Seat } from "#rules/midnight-and-sea/new-game.ts";
import { blankSheet, type Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { asStarting, withPools } from "#rules/midnight-and-sea/sheet/starting.ts";
import { MOST_PLAYERS } from "#rules/midnight-and-sea/tables.ts";
import type { Setup } from "./store.ts";

// Every change to the seats goes through here, so that none drops a name or a sheet unasked.

/** What was written on a sheet, whatever its pools hold and in whatever order its keys came. */
const writingOf = (sheet: Sheet): string =>
  JSON.stringify([
    sheet.name,
    [sheet.midnight, sheet.sea].map(({ who, seeks, shuns, slots }) => [
      [who, seeks, shuns],
      slots.map((entry) => entry && [entry.name, entry.dice]),
    ]),
  ]);

export const sameSheet = (a: Sheet, b: Sheet): boolean => writingOf(a) === writingOf(b);

/** Whether the site could deal this sheet again, so that replacing it loses nothing. */
export const isStock = (sheet: Sheet): boolean =>
  [blankSheet(), ...READY_MADE].some((stock) => sameSheet(stock, sheet));

export const nameOf = ({ name, sheet }: Seat): string =>
  name.trim() || sheet.name.trim() || "Unnamed";

/** Such as "Kim as Juno". */
export const titleOf = ({ name, sheet }: Seat): string =>
  [name.trim(), sheet.name || "Unnamed"].filter(Boolean).join(" as ");

export function withPutAside(bench: Seat[], seat: Seat): Seat[] {
  if (!seat.name && isStock(seat.sheet)) return bench;
  const twin = (other: Seat) => other.name === seat.name && sameSheet(other.sheet, seat.sheet);
  return [seat, ...bench.filter((other) => !twin(other))];
}

/** New seats, with the first Voyager still the same player if they are among them. */
function reseated(table: Setup, seats: Seat[]): Setup {
  const first = table.seats[table.voyager];
  return { ...table, seats, voyager: first ? Math.max(0, seats.indexOf(first)) : 0 };
}

export const withSeat = (table: Setup, at: number, change: Partial<Seat>): Setup => ({
  ...table,
  seats: table.seats.map((seat, other) => (other === at ? { ...seat, ...change } : seat)),
});

export function withoutSeat(table: Setup, at: number): Setup {
  const seat = table.seats[at];
  if (!seat) return table;
  return {
    ...reseated(table, table.seats.toSpliced(at, 1)),
    bench: withPutAside(table.bench, seat),
  };
}

/** Swaps a seat with the one before it, round the table. */
export function movedUp(table: Setup, at: number): Setup {
  const before = (at + table.seats.length - 1) % table.seats.length;
  const swapped = table.seats.map(
    (seat, other) => table.seats[other === at ? before : other === before ? at : other] ?? seat,
  );
  return reseated(table, swapped);
}

export function broughtBack(table: Setup, at: number): Setup {
  const seat = table.bench[at];
  if (!seat) return table;
  return { ...table, seats: [...table.seats, seat], bench: table.bench.toSpliced(at, 1) };
}

export const discarded = (table: Setup, at: number): Setup => ({
  ...table,
  bench: table.bench.toSpliced(at, 1),
});

/** Deals ready-made characters into new seats, or takes seats away from the end. */
export function resized(table: Setup, size: number): Setup {
  const { seats } = table;
  if (seats.length === size) return table;
  if (seats.length > size) return resized(withoutSeat(table, seats.length - 1), size);
  const free = ({ name }: Sheet) =>
    !seats.some((seat) => seat.sheet.name === name || nameOf(seat) === name);
  const dealt = { name: "", sheet: READY_MADE.find(free) ?? SAMPLE };
  return resized({ ...table, seats: [...seats, dealt] }, size);
}

/** Gives a seat another character. One that somebody made goes to the bench. */
export function withCharacter(table: Setup, at: number, sheet: Sheet): Setup {
  const old = table.seats[at]?.sheet;
  const bench = old ? withPutAside(table.bench, { name: "", sheet: old }) : table.bench;
  return {
    ...withSeat(table, at, { sheet: withPools(asStarting(sheet), table.switches.twelveInAll) }),
    bench: bench.filter((seat) => seat.name || !sameSheet(seat.sheet, sheet)),
  };
}

/** Seats a character who came by link: in place of a ready-made one, or else in a new seat. */
export function withLinkedCharacter(table: Setup, sheet: Sheet): Setup {
  const { seats } = table;
  if (seats.some((seat) => sameSheet(seat.sheet, sheet))) return table;
  const spare = seats.filter((seat) => isStock(seat.sheet));
  const taken = spare.find((seat) => seat.sheet.name === sheet.name) ?? spare[0];
  if (taken) return withCharacter(table, seats.indexOf(taken), sheet);
  if (seats.length < MOST_PLAYERS)
    return withCharacter(resized(table, seats.length + 1), seats.length, sheet);
  return { ...table, bench: withPutAside(table.bench, { name: "", sheet }) };
}
