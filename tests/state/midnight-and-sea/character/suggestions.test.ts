import { expect, test } from "vitest";
import { SUGGESTIONS } from "#content/midnight-and-sea/suggestions/index.ts";
import { itemsOf } from "#rules/midnight-and-sea/lists.ts";
import { SIDES } from "#rules/midnight-and-sea/tables.ts";

const itemsIn = (text) =>
  SIDES.flatMap(itemsOf).filter((item) =>
    new RegExp(`\\b${item.replace(/^The /, "")}s?\\b`, "i").test(text),
  );

test("each suggestion lists the items that it mentions", () => {
  const all = SIDES.flatMap((side) => Object.values(SUGGESTIONS[side]).flat(2));
  for (const one of all) {
    const { text = one, mentions = [] } = one;
    expect(mentions, text).toEqual(itemsIn(text));
  }
});
