import type { Game } from "#rules/midnight-and-sea/game.ts";
import { newGame } from "#rules/midnight-and-sea/new-game.ts";
import { recoverLists } from "#rules/midnight-and-sea/sheet/written.ts";
import { introductionsOf } from "#rules/midnight-and-sea/telling.ts";
import type { Played } from "#rules/move.ts";
import { withoutStruck } from "../struck.ts";
import { setup, type Setup, type SetupSeat } from "./store.ts";

export interface IdentifiedSetup extends Setup {
  seats: Required<SetupSeat>[];
}

/** Where the set-up screen reads and writes: this browser's store, or a shared table's map. */
export interface SetupAdapter {
  value: IdentifiedSetup;
  /** Applies a change from `seats.ts` to the latest value, and returns the result. */
  update(change: (latest: IdentifiedSetup) => Setup): IdentifiedSetup;
}

/** Gives each seat that has no id the lowest number that is unused. */
function withSeatIds(stored: Setup): IdentifiedSetup {
  const used = new Set(stored.seats.map(({ id }) => id));
  let number = 0;
  function unusedId(): string {
    while (used.has(String(number))) number++;
    return String(number++);
  }
  return { ...stored, seats: stored.seats.map((seat) => ({ ...seat, id: seat.id ?? unusedId() })) };
}

export const localAdapter = (stored: Setup): SetupAdapter => ({
  value: withSeatIds(stored),
  update(change) {
    setup.update((latest) => withSeatIds(change(withSeatIds(latest))));
    return withSeatIds(setup.$state.get().value);
  },
});

/** The new game. Each sheet records its character as written, so that a link from play can be mended. */
export function gameOf({ seats, voyager, switches, struck, shorterNight }: Setup): Played<Game> {
  const seated = seats.map(({ name, sheet }) => ({ name, sheet: withoutStruck(sheet, struck) }));
  const played = newGame(
    seated,
    Math.min(voyager, seats.length - 1),
    switches,
    struck,
    shorterNight,
  );
  if (played.ok) for (const { sheet } of played.game.players) sheet.written = recoverLists(sheet);
  if (played.ok) played.game = { ...played.game, interludes: introductionsOf(seats), past: [] };
  return played;
}
