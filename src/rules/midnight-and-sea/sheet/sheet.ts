import { sum } from "../../dice.ts";
import { SIDES, STARTING_DICE, type Side } from "../tables.ts";

/** An Action or a Reaction. */
export interface Entry {
  name: string;
  dice: number;
}

/** One side of a character: an identity and a Burn List with its pool. */
export interface List {
  who: string;
  seeks: string;
  shuns: string;
  /** One for each choice. */
  slots: (Entry | null)[];
  burned: (Entry & { slot: number })[];
  /** Stays true after an unburning. */
  seenBurn: boolean;
  pool: number;
}

/** An Asset or a Liability. */
export interface HeldItem {
  item: string;
  value: number;
  /** A Liability that has already raised the stake in this situation. */
  brought?: boolean;
}

/** Both lists' entries and pools as the player made them, before any play. */
export type WrittenLists = Record<Side, Pick<List, "slots" | "pool">>;

export interface Sheet extends Record<Side, List> {
  name: string;
  assets: HeldItem[];
  liabilities: HeldItem[];
  /** Recorded when play first marks the sheet, so that `mended` can restore it. No move changes it. */
  written?: WrittenLists;
}

const blankList = (): List => ({
  who: "",
  seeks: "",
  shuns: "",
  slots: [null, null, null, null, null, null],
  burned: [],
  seenBurn: false,
  pool: STARTING_DICE,
});

export const blankSheet = (): Sheet => ({
  name: "",
  midnight: blankList(),
  sea: blankList(),
  assets: [],
  liabilities: [],
});

export const liveSlots = (list: List): number[] =>
  list.slots.flatMap((entry, slot) => (entry ? [slot] : []));

export const openSlots = (list: List): number[] =>
  list.slots.flatMap((entry, slot) => (entry ? [] : [slot]));

export const committed = (list: List): number => sum(list.slots.map((entry) => entry?.dice ?? 0));

export const diceOn = (sheet: Sheet): number =>
  sum(SIDES.map((side) => committed(sheet[side]) + sheet[side].pool));

/** Two names are the same entry if they differ only in case and spacing. */
export const nameKey = (name: string): string =>
  name.normalize("NFKC").toLowerCase().replace(/\s/g, "");

export const isNamed =
  (name: string) =>
  (entry: Entry | null): boolean =>
    !!entry && nameKey(entry.name) === nameKey(name);

/** The ids in `dice` events, for a sheet that is not in a game: in the editor or the pocket. */
export const poolSpot = (side: Side): string => `sheet-pool:${side}`;
export const lineSpot = (side: Side, slot: number): string => `sheet-line:${side}:${slot}`;
