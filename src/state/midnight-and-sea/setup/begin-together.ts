import { atom } from "nanostores";
import * as v from "valibot";
import type { Game } from "#rules/midnight-and-sea/game.ts";
import type { Seat } from "#rules/midnight-and-sea/new-game.ts";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { text } from "#saves/format/shapes.ts";
import type { SetupMap } from "#sync/setup-map.ts";
import { isStock, putAside } from "./seats.ts";
import { setup } from "./store.ts";

// "Begin, for everyone" waits while a seat drawer is open on another device. Presence identifies a
// device only by the seat that it holds (null for none), so the same is done here.

type HeldSeat = string | null;

const ACTIVITY = "activity";
const activityShape = v.object({
  /** For each device, the id of the seat whose drawer it has open, or "". */
  editing: v.optional(v.record(text, text), {}),
  /** The device that last asked to begin and is still waiting, or "". */
  waiting: v.optional(text, ""),
});

const deviceKey = (held: HeldSeat) => held ?? "seatless";
const activityIn = (map: SetupMap) =>
  map.all(activityShape).find(([name]) => name === ACTIVITY)?.[1] ?? v.parse(activityShape, {});

export function setEditing(map: SetupMap, own: HeldSeat, seatId: string | null): void {
  if (seatId || activityIn(map).editing[deviceKey(own)])
    map.put(ACTIVITY, { editing: { [deviceKey(own)]: seatId ?? "" } });
}

/** The ids of the seats that are open on other devices. A disconnected device is not counted. */
export function editedElsewhere(map: SetupMap, others: HeldSeat[]): string[] {
  const { editing } = activityIn(map);
  return others.flatMap((held) => editing[deviceKey(held)] || []);
}

export const isWaiting = (map: SetupMap, held: HeldSeat): boolean =>
  activityIn(map).waiting === deviceKey(held);

/** Only one device waits at a time, so that two do not begin at the same moment. */
export function setWaiting(map: SetupMap, own: HeldSeat, waiting: boolean): void {
  if (waiting !== isWaiting(map, own))
    map.put(ACTIVITY, { waiting: waiting ? deviceKey(own) : "" });
}

const textsOf = ({ name, midnight, sea }: Sheet): string[] => [
  name,
  ...[midnight, sea].flatMap(({ who, seeks, shuns, slots, burned }) => [
    who,
    seeks,
    shuns,
    ...[...slots, ...burned].map((entry) => entry?.name ?? ""),
  ]),
];

/** Whether the game holds everything that was typed for this seat. */
function isInGame({ name, sheet }: Seat, { players }: Game): boolean {
  const typed = [name.trim(), ...(isStock(sheet) ? [] : textsOf(sheet))].filter(Boolean);
  return typed.every((words) =>
    players.some((player) => [player.name, ...textsOf(player.sheet)].includes(words)),
  );
}

/** Set when another device began the game while this one was writing. Holds what was put aside. */
export const $interruption = atom<{ putAside: Seat[] } | null>(null);

/** Called as the game replaces the set-up: puts aside what was typed here and did not reach the game. */
export function recoverSeats(seats: Seat[], game: Game, drawerWasOpen: boolean): void {
  const missed = seats.filter((seat) => !isInGame(seat, game));
  for (const seat of missed) setup.update((local) => putAside(local, seat));
  if (drawerWasOpen || missed.length) $interruption.set({ putAside: missed });
}
