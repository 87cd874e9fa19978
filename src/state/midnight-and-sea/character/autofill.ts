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

/** Per list. Some slots stay open and some dice stay in the pool, for use during play. */
const TARGETS = { perList: { entries: 4, dice: 9 }, inAll: { entries: 3, dice: 5 } };

/** Fills whatever is blank from our suggestions, and changes no word that is written. */
export function autofill(
  start: Sheet,
  twelveInAll: boolean,
  struck: readonly string[] = [],
): Sheet {
  const target = twelveInAll ? TARGETS.inAll : TARGETS.perList;
  let sheet = start;

  function tryMove(move: BuildMove): boolean {
    const played = build({ sheet, twelveInAll }, move);
    if (played.ok) sheet = played.game.sheet;
    return played.ok;
  }
  const addDie = (side: Side, slot: number) => tryMove({ type: "commit", side, slot, dice: 1 });
  const diceOn = (side: Side, slot: number) => sheet[side].slots[slot]?.dice ?? 0;

  function fill(field: SheetField): void {
    const offered = suggestionsFor(field, sheet, struck);
    if (!fieldText(sheet, field).trim() && offered.length)
      sheet = withFieldText({ sheet, twelveInAll }, field, drawFrom(offered));
  }

  /** With the pool empty, an entry's first die comes off another that can spare one. */
  function giveFirstDie(side: Side, slot: number): void {
    if (addDie(side, slot)) return;
    for (const from of twelveInAll ? SIDES : [side]) {
      const donor = liveSlots(sheet[from]).find((other) => diceOn(from, other) > 1);
      if (donor === undefined) continue;
      tryMove({ type: "commit", side: from, slot: donor, dice: -1 });
      addDie(side, slot);
      return;
    }
  }

  fill({ part: "name" });
  for (const side of SIDES) {
    identityFields(side).forEach(fill);
    for (const slot of liveSlots(sheet[side])) if (!diceOn(side, slot)) giveFirstDie(side, slot);
  }
  for (const side of SIDES) {
    while (liveSlots(sheet[side]).length < target.entries)
      if (!addDie(side, drawFrom(openSlots(sheet[side])))) break;
    for (const slot of liveSlots(sheet[side])) fill({ part: "entry", side, slot });
  }
  for (const side of SIDES) {
    const slots = liveSlots(sheet[side]);
    while (slots.length && committed(sheet[side]) < target.dice)
      if (!addDie(side, drawFrom(slots))) break;
  }
  return sheet;
}
