import { build, type BuildMove } from "#rules/midnight-and-sea/sheet/building.ts";
import {
  committed,
  liveSlots,
  openSlots,
  type Sheet,
} from "#rules/midnight-and-sea/sheet/sheet.ts";
import { SIDES, type Side } from "#rules/midnight-and-sea/tables.ts";
import { drawFrom } from "../../random.ts";
import { suggestionsFor } from "./suggestions.ts";
import { fieldText, identityFields, withFieldText, type SheetField } from "./text-fields.ts";

/** A dreamed list leaves some lines open and some dice in its pool, to grow with in play. */
const TARGETS = { perList: { lines: 4, dice: 9 }, inAll: { lines: 3, dice: 5 } };

/** Fills whatever is blank from our suggestions, and changes no word that is written. */
export function autofill(
  start: Sheet,
  twelveInAll: boolean,
  struck: readonly string[] = [],
): Sheet {
  const aim = twelveInAll ? TARGETS.inAll : TARGETS.perList;
  let sheet = start;

  function made(move: BuildMove): boolean {
    const played = build({ sheet, twelveInAll }, move);
    if (played.ok) sheet = played.game.sheet;
    return played.ok;
  }
  const drop = (side: Side, slot: number) => made({ type: "commit", side, slot, dice: 1 });
  const diceOn = (side: Side, slot: number) => sheet[side].slots[slot]?.dice ?? 0;

  function fill(blank: SheetField): void {
    const offered = suggestionsFor(blank, sheet, struck);
    if (!fieldText(sheet, blank).trim() && offered.length)
      sheet = withFieldText({ sheet, twelveInAll }, blank, drawFrom(offered));
  }

  /** With the pool empty, a line's first die comes off a line that can spare one. */
  function giveFirstDie(side: Side, slot: number): void {
    if (drop(side, slot)) return;
    for (const from of twelveInAll ? SIDES : [side]) {
      const rich = liveSlots(sheet[from]).find((other) => diceOn(from, other) > 1);
      if (rich === undefined) continue;
      made({ type: "commit", side: from, slot: rich, dice: -1 });
      drop(side, slot);
      return;
    }
  }

  fill({ part: "name" });
  for (const side of SIDES) {
    identityFields(side).forEach(fill);
    for (const slot of liveSlots(sheet[side])) if (!diceOn(side, slot)) giveFirstDie(side, slot);
  }
  for (const side of SIDES) {
    while (liveSlots(sheet[side]).length < aim.lines)
      if (!drop(side, drawFrom(openSlots(sheet[side])))) break;
    for (const slot of liveSlots(sheet[side])) fill({ part: "entry", side, slot });
  }
  for (const side of SIDES) {
    const lines = liveSlots(sheet[side]);
    while (lines.length && committed(sheet[side]) < aim.dice)
      if (!drop(side, drawFrom(lines))) break;
  }
  return sheet;
}
