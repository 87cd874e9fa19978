import * as v from "valibot";
import { READY_MADE } from "#content/midnight-and-sea/characters.ts";
import type { Seat } from "#rules/midnight-and-sea/new-game.ts";
import { USUAL_SWITCHES, type Switches } from "#rules/midnight-and-sea/switches.ts";
import { FEWEST_PLAYERS } from "#rules/midnight-and-sea/tables.ts";
import { text, texts, whole } from "#saves/format/shapes.ts";
import { persisted } from "../../persisted.ts";
import { sheetShape, switchesShape } from "../character/sheet-shape.ts";

export interface Setup {
  seats: Seat[];
  voyager: number;
  switches: Switches;
  struck: string[];
  /** Seats that were taken away and sheets that were replaced, until they are wanted again. */
  bench: Seat[];
}

const seats = v.array(v.object({ name: text, sheet: sheetShape }));

/** The table being laid on the play page, kept so that a reload loses nothing. */
export const setup = persisted<Setup>(
  "setup:midnight-and-sea",
  v.object({
    seats,
    voyager: whole(),
    switches: switchesShape,
    struck: texts,
    bench: seats,
  }),
  {
    seats: READY_MADE.slice(0, FEWEST_PLAYERS).map((sheet) => ({ name: "", sheet })),
    voyager: 0,
    switches: USUAL_SWITCHES,
    struck: [],
    bench: [],
  },
);
