import { FACES, type Face } from "#rules/dice.ts";
import { record as hasFields } from "#rules/shapes.ts";
import { MOVE_SHAPES } from "#rules/six-hours/moves/shapes.ts";
import type { Move } from "#rules/six-hours/play.ts";
import { EVENTS } from "#rules/six-hours/tables.ts";
import type { JournalEntryData } from "#saves/save.ts";

/** An entry's move. A save's moves are not checked when it is opened, so a malformed one is passed over. */
export function moveOf({ move }: JournalEntryData): Move | undefined {
  if (!move || !Object.hasOwn(MOVE_SHAPES, move.type)) return undefined;
  return hasFields(MOVE_SHAPES[move.type as Move["type"]])(move) ? (move as Move) : undefined;
}

/** The entry that opens an hour by rolling or picking its event. */
export const firstEventIn = (entries: JournalEntryData[]) =>
  entries.find(({ move }) => move?.type === "roll-event" || move?.type === "pick-event");

/** The event of an hour, from its entries: the last that was rolled, picked or corrected. */
export function eventOf(entries: JournalEntryData[]): Face | undefined {
  for (const entry of entries.toReversed()) {
    const move = moveOf(entry);
    if (move?.type === "roll-event") return move.face;
    if (move?.type === "pick-event") return move.event;
    if (move?.type === "correct" && move.label === "This hour's event")
      return FACES[EVENTS.findIndex((event) => event === move.value)];
  }
}
