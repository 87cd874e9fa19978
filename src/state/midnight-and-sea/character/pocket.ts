import * as v from "valibot";
import type { Marked } from "#rules/midnight-and-sea/sheet/marking.ts";
import { blankSheet, type Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { SIDES, type Side } from "#rules/midnight-and-sea/tables.ts";
import { text, texts } from "#saves/format/shapes.ts";
import { characterFragment, checksum } from "../../character-link.ts";
import { namesUnder } from "../../local-storage.ts";
import { persisted, type Persisted } from "../../persisted.ts";
import { sheetShape } from "./sheet-shape.ts";

const POCKETS = "pocket:midnight-and-sea:";
const UNDO_STEPS = 50;

/** A character that came by link, with what has been marked on it at a paper table. */
export interface Pocket {
  /** As the link holds it. */
  sent: Sheet;
  now: Marked;
  past: Marked[];
  setting: Side;
  /** An entry that is being written. */
  draft: string;
}

const markedShape = v.object({ sheet: sheetShape, circled: texts });
const shape: v.GenericSchema<Pocket> = v.object({
  sent: sheetShape,
  now: markedShape,
  past: v.array(markedShape),
  setting: v.picklist(SIDES),
  draft: text,
});

export const unmarked = (sheet: Sheet): Marked => ({ sheet, circled: [] });

const isMarked = ({ sent, now }: Pocket): boolean =>
  JSON.stringify(now) !== JSON.stringify(unmarked(sent));

const idOf = (sent: Sheet) => checksum(characterFragment("midnight-and-sea", sent));

const pocketAt = (id: string, sent: Sheet): Persisted<Pocket> =>
  persisted(POCKETS + id, shape, {
    sent,
    now: unmarked(sent),
    past: [],
    setting: "midnight",
    draft: "",
  });

/** The same link always finds the same marks. Nothing is stored until one is made. */
export const pocketFor = (sent: Sheet): Persisted<Pocket> => pocketAt(idOf(sent), sent);

/** Every sheet that has been marked in this browser and can be read. */
export const markedPockets = (): Pocket[] =>
  namesUnder(POCKETS).flatMap((id) => {
    const { value, trouble } = pocketAt(id, blankSheet()).$state.get();
    return !trouble && isMarked(value) ? [value] : [];
  });

export const withMark = (pocket: Pocket, now: Marked): Pocket => ({
  ...pocket,
  now,
  past: [...pocket.past, pocket.now].slice(-UNDO_STEPS),
});

export const undone = (pocket: Pocket): Pocket => ({
  ...pocket,
  now: pocket.past.at(-1) ?? pocket.now,
  past: pocket.past.slice(0, -1),
});
