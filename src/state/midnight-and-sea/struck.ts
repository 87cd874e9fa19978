import { READY_MADE } from "#data/midnight-and-sea/characters.data.ts";
import type { Game } from "#rules/midnight-and-sea/game.ts";
import { reword, type Rewording } from "#rules/midnight-and-sea/moves/pause.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { blankSheet, type Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { SIDES, type Side } from "#rules/midnight-and-sea/tables.ts";
import { copy } from "#rules/move.ts";
import { suggestionsFor } from "./character/suggestions.ts";
import { entryFields, fieldText, identityFields } from "./character/text-fields.ts";

const wordsOf = (text: string) => ` ${text.toLowerCase().replace(/\P{L}+/gu, " ")} `;

/** Whether a text has the name of any of these items in it, or its plural. */
export const namesAny = (text: string, items: readonly string[] = []): boolean =>
  items.some((item) => {
    const name = wordsOf(item.replace(/^The /, "")).trimEnd();
    return [`${name} `, `${name}s `].some((form) => wordsOf(text).includes(form));
  });

const fieldsOn = (side: Side) => [...identityFields(side), ...entryFields(side)];

/**
 * A suggestion to stand in for each of our texts on a sheet that names a struck item. The same text
 * always gets the same one. What a player wrote is left alone.
 */
function rewordingsOf(sheet: Sheet, struck: readonly string[]): Omit<Rewording, "seat">[] {
  const taken = SIDES.flatMap((side) => fieldsOn(side).map((field) => fieldText(sheet, field)));
  return SIDES.flatMap((side) => {
    const entries = entryFields(side);
    const written = [
      ...fieldsOn(side).map((field) => ({ field, from: fieldText(sheet, field) })),
      ...sheet[side].burned.map(({ name, slot }) => ({ field: entries[slot], from: name })),
    ];
    return written.flatMap(({ field, from }) => {
      if (!field) return [];
      const suggested = (without: readonly string[]) =>
        suggestionsFor(field, blankSheet(), without);
      const isStruck = suggested([]).includes(from)
        ? !suggested(struck).includes(from)
        : namesAny(from, struck) && READY_MADE.some((ours) => fieldText(ours, field) === from);
      if (!isStruck) return [];
      const others = suggestionsFor(field, sheet, struck).filter((text) => !taken.includes(text));
      const to = others[from.length % others.length];
      if (!to) return [];
      taken.push(to);
      return { side, from, to };
    });
  });
}

/** A character as it would sit down at a table that has struck these items. */
export function withoutStruck(sheet: Sheet, struck: readonly string[]): Sheet {
  const rewordings = struck.length ? rewordingsOf(sheet, struck) : [];
  if (!rewordings.length) return sheet;
  const next = copy(sheet);
  for (const { side, from, to } of rewordings) reword(next[side], from, to);
  return next;
}

/** The move that strikes an item from the lists and from every sheet, or restores it to the lists. */
export function strikeMove({ players, struck = [] }: Game, item: string, on: boolean): Move {
  const reworded = (on ? players : []).flatMap(({ sheet }, seat) =>
    rewordingsOf(sheet, [...struck, item]).map((rewording) => ({ seat, ...rewording })),
  );
  return { type: "strike", item, struck: on, quiet: true, reworded };
}
