import * as v from "valibot";
import { READY_MADE } from "#data/midnight-and-sea/characters.data.ts";
import type { Seat } from "#rules/midnight-and-sea/new-game.ts";
import { USUAL_SWITCHES, type Switches } from "#rules/midnight-and-sea/switches.ts";
import { FEWEST_PLAYERS } from "#rules/midnight-and-sea/tables.ts";
import type { Drafts } from "#saves/drafts.ts";
import { drafts, flag, text, texts, whole } from "#saves/format/shapes.ts";
import { persisted } from "../../persisted.ts";
import { sheetShape, switchesShape } from "../character/sheet-shape.ts";

export interface SetupSeat extends Seat {
  /** Stays the same when seats move. A new seat has none until an adapter gives it one. */
  id?: string;
}

export interface Setup {
  seats: SetupSeat[];
  /** The index of the first Voyager's seat. */
  voyager: number;
  switches: Switches;
  struck: string[];
  shorterNight?: boolean;
  /** What is put aside: seats that were removed and sheets that were replaced, newest first. */
  bench: Seat[];
}

const seat = { name: text, sheet: sheetShape };

/** This browser's set-up, persisted so that a reload loses nothing. */
export const setup = persisted<Setup>(
  "setup:midnight-and-sea",
  v.object({
    seats: v.array(v.object({ ...seat, id: v.optional(text) })),
    voyager: whole(),
    switches: switchesShape,
    struck: texts,
    shorterNight: v.optional(flag),
    bench: v.array(v.object(seat)),
  }),
  {
    seats: READY_MADE.slice(0, FEWEST_PLAYERS).map((sheet) => ({ name: "", sheet })),
    voyager: 0,
    switches: USUAL_SWITCHES,
    struck: [],
    bench: [],
  },
);

/** What was typed on this device at each seat of a set-up, shared or not, by the seat's id. */
export const seatDrafts = persisted<Record<string, Drafts>>(
  "setup-drafts:midnight-and-sea",
  v.record(text, drafts),
  {},
);
