import * as v from "valibot";
import { MOST_PLAYERS } from "#rules/midnight-and-sea/tables.ts";
import { flag, text, texts, whole } from "#saves/format/shapes.ts";
import type { SetupMap } from "#sync/setup-map.ts";
import { newId } from "../../random.ts";
import { sheetShape, switchesShape } from "../character/sheet-shape.ts";
import type { IdentifiedSetup, SetupAdapter } from "./adapter.ts";
import { setup, type Setup } from "./store.ts";

// The map holds one object for each seat, under the seat's id, and one named "terms" for the rest.
// The bench is not shared: each device puts characters aside in its own store.

const TERMS = "terms";
/** `first` is the id of the first Voyager's seat. */
const termsShape = v.object({
  switches: switchesShape,
  struck: texts,
  shorterNight: v.optional(flag),
  first: text,
});
const seatShape = v.object({
  name: text,
  sheet: sheetShape,
  order: whole(),
  seated: v.literal(true),
});

function read(map: SetupMap): IdentifiedSetup | undefined {
  const terms = map.all(termsShape).find(([name]) => name === TERMS)?.[1];
  if (!terms) return undefined;
  const seats = map
    .all(seatShape)
    .sort(([idA, a], [idB, b]) => a.order - b.order || (idA < idB ? -1 : 1))
    // Two devices that add a seat at once can exceed the limit. Both seats show, so that one can be removed.
    .slice(0, 2 * MOST_PLAYERS)
    .map(([id, { name, sheet }]) => ({ id, name, sheet }));
  const { first, ...agreed } = terms;
  const voyager = seats.findIndex(({ id }) => id === first);
  const { bench } = setup.$state.get().value;
  return { seats, voyager: Math.max(0, voyager), ...agreed, bench };
}

/** Writes only what differs, so that it does not overwrite another device's change to the rest. */
function write(map: SetupMap, before: IdentifiedSetup | undefined, next: Setup): IdentifiedSetup {
  const oldSeats = before?.seats ?? [];
  const seats = next.seats.map((seat) => ({ ...seat, id: seat.id ?? newId() }));
  const reordered = seats.some(({ id }, index) => id !== oldSeats[index]?.id);
  seats.forEach(({ id, name, sheet }, order) =>
    map.put(id, { name, sheet, seated: true, ...(reordered && { order }) }),
  );
  for (const { id } of oldSeats)
    if (!seats.some((seat) => seat.id === id)) map.put(id, { seated: false });
  const { switches, struck, voyager, shorterNight } = next;
  map.put(TERMS, { switches, struck, first: seats[voyager]?.id ?? "" });
  if (shorterNight !== undefined) map.put(TERMS, { shorterNight });
  return { ...next, seats };
}

/** Fills a new table's map with a copy of this browser's set-up. */
export function copyLocalSetup(map: SetupMap): void {
  const local = setup.$state.get().value;
  const seats = local.seats.map(({ name, sheet }) => ({ name, sheet }));
  write(map, undefined, { ...local, seats });
}

/** Undefined until the set-up has arrived from the device that created the table. */
export function sharedAdapter(map: SetupMap): SetupAdapter | undefined {
  const value = read(map);
  if (!value) return undefined;
  return {
    value,
    update(change) {
      const before = read(map) ?? value;
      const next = change(before);
      if (next.bench !== before.bench) setup.update((local) => ({ ...local, bench: next.bench }));
      return write(map, before, next);
    },
  };
}
