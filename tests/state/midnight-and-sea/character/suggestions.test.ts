import { expect, test } from "vitest";
import { itemsOf } from "#rules/midnight-and-sea/lists.ts";
import { blankSheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { SIDES } from "#rules/midnight-and-sea/tables.ts";
import { suggestionsFor } from "#state/midnight-and-sea/character/suggestions.ts";
import { entryFields, identityFields } from "#state/midnight-and-sea/character/text-fields.ts";

test("no suggestion names an item that has been struck", () => {
  const fields = SIDES.flatMap((side) => [...identityFields(side), ...entryFields(side)]);
  for (const item of SIDES.flatMap(itemsOf))
    expect(
      fields.flatMap((field) => suggestionsFor(field, blankSheet(), [item])).join(),
    ).not.toMatch(new RegExp(`\\b${item.replace(/^The /, "")}s?\\b`, "i"));
});
