import * as v from "valibot";
import type { Game } from "#rules/midnight-and-sea/game.ts";
import { newGame, type Seat } from "#rules/midnight-and-sea/new-game.ts";
import { MOST_PLAYERS } from "#rules/midnight-and-sea/tables.ts";
import type { Played } from "#rules/move.ts";
import { text, texts, whole } from "#saves/format/shapes.ts";
import type { SetupMap } from "#sync/setup-map.ts";
import { newId } from "../../random.ts";
import { sheetShape, switchesShape } from "../character/sheet-shape.ts";
import { resized, withPutAside } from "./seats.ts";
import { setup, type Setup } from "./store.ts";

const TERMS = "terms";
const termsShape = v.object({ switches: switchesShape, struck: texts, first: text });
const seatShape = v.object({
  name: text,
  sheet: sheetShape,
  order: whole(),
  seated: v.literal(true),
});

type Terms = v.InferOutput<typeof termsShape>;
export type SharedSeat = Seat & { id: string; order: number };
/** A set-up that several devices edit. `first` is the id of the first Voyager's seat. */
export type SharedSetupState = Terms & { seats: SharedSeat[] };

export function readSharedSetup(gathering: SetupMap): SharedSetupState | undefined {
  const terms = gathering.all(termsShape).find(([name]) => name === TERMS)?.[1];
  const seats = gathering
    .all(seatShape)
    .map(([id, { name, sheet, order }]) => ({ id, name, sheet, order }))
    .sort((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));
  // Two who add a seat at once can pass the most, and then one seat must be taken away.
  return terms && { ...terms, seats: seats.slice(0, 2 * MOST_PLAYERS) };
}

export const setTerms = (gathering: SetupMap, terms: Partial<Terms>): void =>
  gathering.put(TERMS, terms);

function seat(gathering: SetupMap, { name, sheet }: Seat, order: number): string {
  const id = newId();
  gathering.put(id, { name, sheet, order, seated: true });
  return id;
}

/** Lays a new table as this device's own set-up is laid. */
export function copyLocalSetup(
  gathering: SetupMap,
  { seats, voyager, switches, struck }: Setup,
): void {
  const ids = seats.map((one, order) => seat(gathering, one, order));
  setTerms(gathering, { switches, struck, first: ids[voyager] ?? "" });
}

/** Adds a seat with a ready-made character, and returns its id. */
export function addSeat(gathering: SetupMap, { seats }: SharedSetupState): string {
  const dealt = resized({ ...setup.initial, seats }, seats.length + 1).seats.at(-1) as Seat;
  return seat(gathering, dealt, (seats.at(-1)?.order ?? 0) + 1);
}

/** Keeps a sheet that somebody made in this device's own set-up, before the table lets it go. */
export const putAside = ({ sheet }: Seat): void =>
  setup.update((now) => ({ ...now, bench: withPutAside(now.bench, { name: "", sheet }) }));

export function removeSeat(gathering: SetupMap, removed: SharedSeat): void {
  putAside(removed);
  gathering.put(removed.id, { seated: false });
}

/** Swaps a seat with the one before it, round the table. */
export function moveUp(gathering: SetupMap, { seats }: SharedSetupState, at: number): void {
  const before = (at + seats.length - 1) % seats.length;
  seats.forEach(({ id }, order) =>
    gathering.put(id, { order: order === at ? before : order === before ? at : order }),
  );
}

export const firstSeatOf = ({ seats, first }: SharedSetupState): number =>
  Math.max(
    0,
    seats.findIndex(({ id }) => id === first),
  );

export const gameOf = (table: SharedSetupState): Played<Game> =>
  newGame(
    table.seats.map(({ name, sheet }) => ({ name, sheet })),
    firstSeatOf(table),
    table.switches,
    table.struck,
  );
