// The player's edits of a story. None of them reads or changes the game.
import { editProse } from "../journal/journal.ts";
import type { Manuscript, Place, Save } from "../save.ts";
import type { Row, StoryPassage } from "./passages.ts";

export const NO_EDITS: Manuscript = { wording: {}, omitted: {}, moved: {} };

/** The key of the row that shows the save's title. */
export const TITLE = "title";

/** Sets one thing in a save. A `value` of undefined removes an edit from the manuscript. */
export type Edit =
  | { of: "title"; value: string }
  | { of: "prose"; entry: number; value: string }
  | {
      [Section in keyof Manuscript]: {
        of: Section;
        key: string;
        value?: Manuscript[Section][string];
      };
    }[keyof Manuscript];

export function rewording({ key, entry, original }: Row, value: string): Edit {
  if (key === TITLE) return { of: "title", value };
  if (entry !== undefined) return { of: "prose", entry, value };
  return { of: "wording", key, value: value === original ? undefined : value };
}

export function withEdit<Game>(save: Save<Game>, edit: Edit): Save<Game> {
  if (edit.of === "title") return { ...save, title: edit.value };
  if (edit.of === "prose") return editProse(save, edit.entry, edit.value);
  const manuscript = save.manuscript ?? NO_EDITS;
  const section = { ...manuscript[edit.of], [edit.key]: edit.value };
  if (edit.value === undefined) delete section[edit.key];
  return { ...save, manuscript: { ...manuscript, [edit.of]: section } };
}

/** The edit that puts back what `edit` is about to change. */
export function inverseOf({ title, journal, manuscript = NO_EDITS }: Save, edit: Edit): Edit {
  if (edit.of === "title") return { ...edit, value: title };
  if (edit.of === "prose")
    return { ...edit, value: journal.findLast(({ id }) => id === edit.entry)?.prose ?? "" };
  return { ...edit, value: manuscript[edit.of][edit.key] } as Edit;
}

/** A question goes wherever its answer goes. */
const movesAs = ({ key, answer }: StoryPassage): string => answer ?? key;

/** Where each passage is. One whose place is gone, because a move was undone, is back in its own. */
function placesIn(passages: StoryPassage[], { moved }: Manuscript) {
  const indexes = new Map(passages.map(({ key }, at) => [key, at]));
  const placeOf = (passage: StoryPassage): Place => {
    const place = moved[movesAs(passage)];
    return place && indexes.has(place.at) ? place : { at: movesAs(passage), rank: 0 };
  };
  return { placeOf, indexOf: ({ at }: Place) => indexes.get(at) ?? 0 };
}

/** Passages in their original order, put in the player's. */
export function arranged<Art>(passages: StoryPassage<Art>[], manuscript: Manuscript) {
  const { placeOf, indexOf } = placesIn(passages, manuscript);
  return passages
    .map((passage) => ({ passage, place: placeOf(passage) }))
    .sort((a, b) => indexOf(a.place) - indexOf(b.place) || a.place.rank - b.place.rank)
    .map(({ passage }) => passage);
}

/** The place right after a passage of an arranged body, and after its answer if it has one. */
export function placeAfter(
  body: StoryPassage[],
  above: StoryPassage,
  manuscript: Manuscript,
): Place {
  const { placeOf } = placesIn(body, manuscript);
  const { at, rank } = placeOf(above);
  const next = body.map(placeOf).find((place) => place.at === at && place.rank > rank);
  return { at, rank: next ? (rank + next.rank) / 2 : rank + 1 };
}

/** The edit that moves a passage past its visible neighbour. Nothing goes above the first passage. */
export function moving(
  body: StoryPassage[],
  shown: StoryPassage[],
  passage: StoryPassage,
  direction: "up" | "down",
  manuscript: Manuscript,
): Edit | undefined {
  const key = movesAs(passage);
  const units = shown.filter(({ answer }) => !answer);
  const at = units.findIndex((unit) => unit.key === key);
  const above = at < 0 ? undefined : units[direction === "up" ? at - 2 : at + 1];
  return above && { of: "moved", key, value: placeAfter(body, above, manuscript) };
}
