import { afterEach, describe, expect, test, vi } from "vitest";
import { NAMES, SUGGESTIONS } from "#data/midnight-and-sea/suggestions.data.ts";
import { itemsOf } from "#rules/midnight-and-sea/lists.ts";
import { build } from "#rules/midnight-and-sea/sheet/building.ts";
import { missingFrom } from "#rules/midnight-and-sea/sheet/readiness.ts";
import { blankSheet, diceOn, nameKey } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { withPools } from "#rules/midnight-and-sea/sheet/starting.ts";
import { SIDES, STARTING_DICE } from "#rules/midnight-and-sea/tables.ts";
import { autofill } from "#state/midnight-and-sea/character/autofill.ts";
import { suggestionsFor } from "#state/midnight-and-sea/character/suggestions.ts";
import {
  entryFields,
  fieldText,
  identityFields,
  withFieldText,
} from "#state/midnight-and-sea/character/text-fields.ts";
import { drawFrom, randomBelow } from "#state/random.ts";

const BLANKS = SIDES.flatMap((side) => [...identityFields(side), ...entryFields(side)]);
const EVERY_ITEM = SIDES.flatMap(itemsOf);

function seed(state) {
  vi.spyOn(crypto, "getRandomValues").mockImplementation(() => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Uint32Array.of(state >>> 8);
  });
}
afterEach(() => vi.restoreAllMocks());

describe("suggestions", () => {
  test.each(BLANKS)("%j has twelve or more, and nine with every list item struck", (blank) => {
    expect(suggestionsFor(blank, blankSheet(), EVERY_ITEM).length).toBeGreaterThanOrEqual(9);
    expect(suggestionsFor(blank, blankSheet(), []).length).toBeGreaterThanOrEqual(12);
  });

  test("no two are the same, so no sheet can be dealt one entry twice", () => {
    const lines = [...NAMES, ...SIDES.flatMap((side) => Object.values(SUGGESTIONS[side]).flat(2))];
    expect(new Set(lines.map((one) => nameKey(one.text ?? one))).size).toBe(lines.length);
  });

  test.each([
    ["Gun", { part: "entry", side: "midnight", slot: 5 }, /Gun/],
    ["The Whirlpool", { part: "shuns", side: "sea" }, /Whirlpool/],
    ["Metronome", { part: "shuns", side: "midnight" }, /Metronome’s/],
  ])("with %s struck, the line that names it is not offered", (item, blank, named) => {
    const offered = (struck) => suggestionsFor(blank, blankSheet(), struck).join();
    expect(offered([])).toMatch(named);
    expect(offered([item])).not.toMatch(named);
  });

  test("an entry that has burned is not offered again", () => {
    const sheet = blankSheet();
    const [name] = SUGGESTIONS.sea.entries[0];
    sheet.sea.burned.push({ name: name.toUpperCase(), dice: 1, slot: 0 });
    expect(suggestionsFor({ part: "entry", side: "sea", slot: 0 }, sheet, [])).not.toContain(name);
  });
});

describe.each([false, true])("a dream, with twelve dice in all: %s", (twelveInAll) => {
  function halfMade() {
    let sheet = withPools(blankSheet(), twelveInAll);
    for (let step = randomBelow(30); step > 0; step--) {
      const blank = drawFrom(BLANKS);
      if (blank.part !== "entry" || !randomBelow(4)) {
        sheet = withFieldText({ sheet, twelveInAll }, blank, `my own ${step}`);
        continue;
      }
      const { side, slot } = blank;
      const played = build({ sheet, twelveInAll }, { type: "commit", side, slot, dice: 1 });
      if (played.ok) sheet = played.game.sheet;
    }
    return sheet;
  }

  test("makes any half-made sheet legal, and changes none of its words", () => {
    seed(7);
    for (let run = 0; run < 150; run++) {
      const before = halfMade();
      const after = autofill(before, twelveInAll);
      expect(missingFrom(after, twelveInAll)).toEqual([]);
      expect(diceOn(after)).toBe(STARTING_DICE * (twelveInAll ? 1 : 2));
      const written = BLANKS.filter((blank) => fieldText(before, blank));
      expect(written.map((blank) => fieldText(after, blank))).toEqual(
        written.map((blank) => fieldText(before, blank)),
      );
    }
  });

  test("names no struck item", () => {
    seed(11);
    const blank = withPools(blankSheet(), twelveInAll);
    const dreams = (struck) =>
      JSON.stringify(Array.from({ length: 60 }, () => autofill(blank, twelveInAll, struck)));
    expect(dreams([])).toMatch(/Dog|Eden|Priest/);
    expect(dreams(["Dog", "Eden", "Priest"])).not.toMatch(/Dog|Eden|Priest/i);
  });
});
