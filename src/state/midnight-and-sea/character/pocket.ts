import * as v from "valibot";
import { mark, type Mark, type Marked } from "#rules/midnight-and-sea/sheet/marking.ts";
import { blankSheet, type Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import {
  asWritten,
  hasMarks,
  isSameCharacter,
  isSameSheet,
  withEdit,
  withWrittenRecorded,
} from "#rules/midnight-and-sea/sheet/written.ts";
import { SIDES, type Side } from "#rules/midnight-and-sea/tables.ts";
import type { Accepted, Happening } from "#rules/move.ts";
import { drafts, text, texts } from "#saves/format/shapes.ts";
import { consumeForm } from "#saves/typed-words.ts";
import { characterFragment, checksum } from "../../character-link.ts";
import { createDesk, type Desk, type Drafts } from "../../desk/desk.ts";
import { persisted, type Persisted } from "../../persisted.ts";
import { valueNames } from "../../stored-values.ts";
import { FORMS } from "../form-names.ts";
import { sheetShape } from "./sheet-shape.ts";

const POCKETS = "pocket:midnight-and-sea:";
const UNDO_STEPS = 50;

/** A character that came by link, with what has been marked on it at a paper table. */
export interface Pocket {
  /** The sheet in the link that this pocket was last opened from. */
  sent: Sheet;
  now: Marked;
  past: Marked[];
  setting: Side;
  drafts: Drafts;
}

const markedShape = v.object({
  sheet: sheetShape,
  circled: texts,
  relatedSide: v.optional(v.picklist(SIDES)),
});
const commonFields = {
  sent: sheetShape,
  now: markedShape,
  past: v.array(markedShape),
  setting: v.picklist(SIDES),
};
const shape: v.GenericSchema<Pocket> = v.object({ ...commonFields, drafts });

/** Version 1 had one `draft`, and its marked sheets did not record what was written. */
function fromVersion1(older: unknown): Pocket {
  const { draft, ...pocket } = v.parse(v.object({ ...commonFields, draft: text }), older);
  const recorded = (marked: Marked) => ({
    ...marked,
    sheet: withWrittenRecorded(pocket.sent, marked.sheet),
  });
  return {
    ...pocket,
    now: recorded(pocket.now),
    past: pocket.past.map(recorded),
    drafts: { [`${FORMS.pocketEntry}.name`]: draft },
  };
}

const pocketAt = (id: string, sent: Sheet): Persisted<Pocket> =>
  persisted(
    POCKETS + id,
    shape,
    { sent, now: { sheet: sent, circled: [] }, past: [], setting: "midnight", drafts: {} },
    [fromVersion1],
  );

/** Every pocket sheet in this browser that can be read. */
const storedPockets = (): { id: string; pocket: Pocket }[] =>
  valueNames(POCKETS).flatMap((id) => {
    const { value, storageFailure } = pocketAt(id, blankSheet()).$state.get();
    return storageFailure ? [] : [{ id, pocket: value }];
  });

export const markedPockets = (): Pocket[] =>
  storedPockets()
    .map(({ pocket }) => pocket)
    .filter(({ now }) => hasMarks(now.sheet) || now.circled.length > 0);

/**
 * The pocket sheet for a link: the one last opened from it, or else that of the same character,
 * or else a new one. Nothing is stored until it is changed. Pass its value through `withLink`.
 */
export function pocketFor(sent: Sheet): Persisted<Pocket> {
  const stored = storedPockets();
  const found =
    stored.find(({ pocket }) => isSameSheet(pocket.sent, sent)) ??
    stored.find(({ pocket }) => isSameCharacter(pocket.sent, sent));
  return pocketAt(found?.id ?? checksum(characterFragment("midnight-and-sea", sent)), sent);
}

/** Moves a pocket to a new state, as one step that can be undone. */
const withStep = (pocket: Pocket, now: Marked): Pocket => ({
  ...pocket,
  now,
  past: [...pocket.past, pocket.now].slice(-UNDO_STEPS),
});

/**
 * A pocket as opened from another link to its character. A link with no marks brings its wording,
 * and the pocket's marks stay. A link with marks replaces them, unless they are the pocket's own
 * from earlier. Undo takes either back.
 */
export function withLink(pocket: Pocket, sent: Sheet): Pocket {
  const { now, past } = pocket;
  if (isSameSheet(pocket.sent, sent) || isSameSheet(now.sheet, sent)) return pocket;
  if (hasMarks(sent) && past.some(({ sheet }) => isSameSheet(sheet, sent))) return pocket;
  const sheet = hasMarks(sent) ? sent : withEdit(now.sheet, asWritten(now.sheet), sent);
  return withStep({ ...pocket, sent }, { ...now, sheet });
}

export const withoutMarks = (pocket: Pocket): Pocket =>
  withStep(pocket, { sheet: asWritten(pocket.now.sheet), circled: [] });

export const undone = (pocket: Pocket): Pocket => ({
  ...pocket,
  now: pocket.past.at(-1) ?? pocket.now,
  past: pocket.past.slice(0, -1),
});

export type PocketDesk = Desk<Marked, Mark>;

export const pocketDesk = (
  state: Pocket,
  update: (change: (latest: Pocket) => Pocket) => void,
  events: Happening[],
  onResult: (result: Accepted<Marked>, moves: Mark[]) => void,
): PocketDesk =>
  createDesk({
    gameId: "midnight-and-sea",
    play: mark,
    state,
    events,
    gameOf: ({ now }) => now,
    update,
    record: (latest, result, _, { form }) => ({
      ...withStep(latest, result.game),
      drafts: consumeForm(latest.drafts, form, result).left,
    }),
    onResult,
  });
