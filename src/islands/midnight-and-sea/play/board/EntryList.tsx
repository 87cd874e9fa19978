import type { ComponentChildren } from "preact";
import { SPOT } from "#rules/midnight-and-sea/events.ts";
import { playerAt } from "#rules/midnight-and-sea/game.ts";
import type { Side } from "#rules/midnight-and-sea/tables.ts";
import { EntryRows, type RowProps } from "../../character/sheet/EntryRows.tsx";
import type { DeskProps } from "./step-context.ts";

/** Connects one slot of a seat's sheet to the last move's events, which animate it. */
export function seatRow(desk: DeskProps["desk"], seat: number, side: Side, slot: number): RowProps {
  const burn = desk.events.find((event) => event.type === "burn");
  return {
    burning: burn?.seat === seat && burn.side === side && burn.slot === slot,
    spot: SPOT.line(seat, side, slot),
  };
}

interface Props extends DeskProps {
  seat: number;
  /** By default, the side that the character is on. */
  side?: Side;
  /** By default, all six. */
  slots?: readonly number[];
  chosen?: number;
  /** What tapping a slot does, if anything. */
  tap?(slot: number): (() => void) | false;
  after?(slot: number): ComponentChildren;
}

/** The slots of one side of a seat's sheet, to pick from. */
export function EntryList({ desk, seat, side: wanted, slots, chosen, tap, after }: Props) {
  const { sheet, setting } = playerAt(desk.game, seat);
  const side = wanted ?? setting;
  return (
    <EntryRows
      {...{ sheet, side, slots }}
      compact
      row={(slot) => ({
        ...seatRow(desk, seat, side, slot),
        chosen: chosen === undefined ? undefined : chosen === slot,
        onClick: tap?.(slot) || undefined,
        children: after?.(slot),
      })}
    />
  );
}
