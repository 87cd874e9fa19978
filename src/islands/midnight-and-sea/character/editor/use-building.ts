import { useState } from "preact/hooks";
import { build, type Building, type BuildMove } from "#rules/midnight-and-sea/sheet/building.ts";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import type { Played } from "#rules/move.ts";
import { withFieldText, type SheetField } from "#state/midnight-and-sea/character/text-fields.ts";

const NO_EVENTS: never[] = [];

/** Plays building moves on a sheet that someone else keeps, and remembers how the last one went. */
export function useBuilding(building: Building, onChange: (sheet: Sheet) => void) {
  const [last, setLast] = useState<Played<Building> | null>(null);

  function act(move: BuildMove): void {
    const played = build(building, move);
    setLast(played);
    if (played.ok) onChange(played.game.sheet);
  }

  /** A line takes its first die as it is written, if the pool has one. */
  function write(blank: SheetField, words: string): void {
    const sheet = withFieldText(building, blank, words);
    if (blank.part !== "entry" || sheet[blank.side].slots[blank.slot]?.dice !== 0)
      return onChange(sheet);
    const { side, slot } = blank;
    const dropped = build({ ...building, sheet }, { type: "commit", side, slot, dice: 1 });
    if (dropped.ok) setLast(dropped);
    onChange(dropped.ok ? dropped.game.sheet : sheet);
  }

  return {
    act,
    write,
    events: last?.ok ? last.events : NO_EVENTS,
    refusal: last?.ok === false ? last : null,
    forget: () => setLast((now) => (now?.ok ? now : null)),
  };
}
