import type { ComponentProps } from "preact";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import type { EntryRow } from "./EntryRow.tsx";
import { SheetEntryRow } from "./SheetEntryRow.tsx";
import styles from "./EntryRows.module.css";

export type RowProps = Partial<ComponentProps<typeof EntryRow>>;

export interface EntryRowsProps {
  sheet: Sheet;
  side: Side;
  /** The slots to show. By default, all six. */
  slots?: readonly number[];
  /** Shorter rows, in two columns where they fit. */
  compact?: boolean;
  /** One slot's state, and what tapping it does. */
  row(slot: number): RowProps;
}

export const EntryRows = ({ sheet, side, slots, compact, row }: EntryRowsProps) => (
  <div class={compact ? styles.compact : undefined}>
    {SETTINGS[side].choices.map(
      (_, slot) =>
        (!slots || slots.includes(slot)) && (
          <SheetEntryRow key={slot} {...{ sheet, side, slot }} {...row(slot)} />
        ),
    )}
  </div>
);
