import type { ComponentChildren } from "preact";
import { SPOT } from "#rules/midnight-and-sea/events.ts";
import { playerAt } from "#rules/midnight-and-sea/game.ts";
import { SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import { SheetEntryRow } from "../../character/sheet/SheetEntryRow.tsx";
import type { DeskProps } from "./step-context.ts";
import styles from "./EntryList.module.css";

interface Props extends DeskProps {
  seat: number;
  /** Without it, the side that the character is on. */
  side?: Side;
  /** Without it, all six. */
  slots?: readonly number[];
  chosen?: number;
  repeat?(slot: number): boolean;
  /** What tapping a line does, if anything. */
  tap?(slot: number): (() => void) | false;
  after?(slot: number): ComponentChildren;
}

/** The lines of one side of a sheet, as things to tap. */
export function EntryList({ desk, seat, side: wanted, slots, chosen, repeat, tap, after }: Props) {
  const { sheet, setting } = playerAt(desk.game, seat);
  const side = wanted ?? setting;
  const burn = desk.events.find((event) => event.type === "burn");
  return (
    <div class={styles.root}>
      {SETTINGS[side].choices.map(
        (_, slot) =>
          (!slots || slots.includes(slot)) && (
            <SheetEntryRow
              key={slot}
              {...{ sheet, side, slot }}
              burning={burn?.seat === seat && burn.side === side && burn.slot === slot}
              chosen={chosen === undefined ? undefined : chosen === slot}
              repeat={repeat?.(slot)}
              spot={SPOT.line(seat, side, slot)}
              onClick={tap?.(slot) || undefined}
            >
              {after?.(slot)}
            </SheetEntryRow>
          ),
      )}
    </div>
  );
}
