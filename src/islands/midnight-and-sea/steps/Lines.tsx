import type { ComponentChildren } from "preact";
import { playerAt } from "../../../rules/midnight-and-sea/game.ts";
import { SPOT } from "../../../rules/midnight-and-sea/happenings.ts";
import { SETTINGS, type Side } from "../../../rules/midnight-and-sea/tables.ts";
import { ListLine } from "../sheet/ListLine.tsx";
import type { OnDesk } from "./table.ts";
import "./Lines.css";

interface Props extends OnDesk {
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
export function Lines({ desk, seat, side: wanted, slots, chosen, repeat, tap, after }: Props) {
  const { sheet, setting } = playerAt(desk.game, seat);
  const side = wanted ?? setting;
  const burn = desk.events.find((event) => event.type === "burn");
  return (
    <div class="table-lines">
      {SETTINGS[side].choices.map(
        (_, slot) =>
          (!slots || slots.includes(slot)) && (
            <ListLine
              key={slot}
              {...{ sheet, side, slot }}
              burning={burn?.seat === seat && burn.side === side && burn.slot === slot}
              chosen={chosen === undefined ? undefined : chosen === slot}
              repeat={repeat?.(slot)}
              spot={SPOT.line(seat, side, slot)}
              onClick={tap?.(slot) || undefined}
            >
              {after?.(slot)}
            </ListLine>
          ),
      )}
    </div>
  );
}
