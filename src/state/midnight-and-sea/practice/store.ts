import * as v from "valibot";
import { SAMPLE } from "#data/midnight-and-sea/characters.data.ts";
import { noSituation, PHASES, type Game } from "#rules/midnight-and-sea/game.ts";
import { hasEntry } from "#rules/midnight-and-sea/sheet/readiness.ts";
import { blankSheet, type Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { mended, withPools } from "#rules/midnight-and-sea/sheet/starting.ts";
import { withEdit } from "#rules/midnight-and-sea/sheet/written.ts";
import { USUAL_SWITCHES, type Switches } from "#rules/midnight-and-sea/switches.ts";
import { KITTY_PER_PLAYER, SIDES, type Side } from "#rules/midnight-and-sea/tables.ts";
import { whole } from "#saves/format/shapes.ts";
import { practiceTable } from "../../practice/practice-table.ts";
import { sheetShape, switchesShape } from "../character/sheet-shape.ts";
import { midnightAndSeaFormat } from "../format.ts";
import { mergeWornCopy, recordWrittenLists } from "./migrations.ts";

export interface PracticeSheet {
  /** The reader's sheet with the marks of practice. Its `written` holds the character without them. */
  sheet: Sheet;
  /** The second seat's sheet. It is the Voyager until the reader has an entry to roll. */
  partner: Sheet;
  /** Where the Voyager is. */
  setting: Side;
  switches: Switches;
  /** Null between situations. */
  underWay: Pick<Game, "voyager" | "phase" | "situation"> | null;
}

/** A practice table as a two-player game, so that the real rules can play on it. Its kitty never runs out. */
export function practiceGame({ sheet, partner, setting, switches, underWay }: PracticeSheet): Game {
  const seat = (seated: Sheet) => {
    const name = seated.name.trim() || "Your character";
    return { name, sheet: { ...seated, name }, setting, circled: [], suspended: null };
  };
  const players = [seat(sheet), seat(partner)];
  return {
    switches,
    players,
    kitty: players.length * KITTY_PER_PLAYER - (underWay?.situation.stake ?? 0),
    voyager: hasEntry(sheet) ? 0 : 1,
    turn: 1,
    phase: "frame",
    situation: noSituation(),
    waiting: [],
    ...underWay,
  };
}

const shape: v.GenericSchema<PracticeSheet> = v.pipe(
  v.object({
    sheet: sheetShape,
    partner: sheetShape,
    setting: v.picklist(SIDES),
    switches: switchesShape,
    underWay: v.nullable(
      v.object({
        voyager: whole(0, 1),
        phase: v.picklist(PHASES),
        situation: v.custom<Game["situation"]>((situation) => !!situation),
      }),
    ),
  }),
  v.check((table) => v.is(midnightAndSeaFormat.shape, practiceGame(table))),
);

export const practice = practiceTable<PracticeSheet>(
  "midnight-and-sea",
  shape,
  {
    sheet: blankSheet(),
    partner: SAMPLE,
    setting: "midnight",
    switches: USUAL_SWITCHES,
    underWay: null,
  },
  [mergeWornCopy, recordWrittenLists],
);

/** The reader's character as it would begin a game: without the marks of practice. */
export const characterOn = ({ sheet, switches }: PracticeSheet): Sheet =>
  mended(sheet, switches.twelveInAll);

/** An edit made in the builder. The marks of practice stay on whatever it did not change. */
export const withCharacterEdit = (table: PracticeSheet, edited: Sheet): Partial<PracticeSheet> => ({
  sheet: withEdit(table.sheet, characterOn(table), edited),
});

/** Gives the reader a blank sheet, and ends the situation under way if they are its Voyager. */
export const wiped = ({ switches, underWay }: PracticeSheet): Partial<PracticeSheet> => ({
  sheet: withPools(blankSheet(), switches.twelveInAll),
  ...(underWay?.voyager === 0 && { underWay: null }),
});
