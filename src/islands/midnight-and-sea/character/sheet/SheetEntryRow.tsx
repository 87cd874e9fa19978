import type { ComponentProps } from "preact";
import { lineSpot, type Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import { EntryRow } from "./EntryRow.tsx";

interface Props extends Partial<ComponentProps<typeof EntryRow>> {
  sheet: Sheet;
  side: Side;
  slot: number;
}

/** An `EntryRow` filled in from one slot of a sheet. */
export const SheetEntryRow = ({ sheet, side, slot, ...rest }: Props) => (
  <EntryRow
    choice={SETTINGS[side].choices[slot] ?? ""}
    entry={sheet[side].slots[slot]}
    burned={sheet[side].burned.filter((entry) => entry.slot === slot).map(({ name }) => name)}
    spot={lineSpot(side, slot)}
    {...rest}
  />
);
