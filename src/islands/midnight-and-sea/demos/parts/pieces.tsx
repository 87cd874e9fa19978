import type { ComponentProps } from "preact";
import { playerAt, type Game } from "../../../../rules/midnight-and-sea/game.ts";
import { SPOT } from "../../../../rules/midnight-and-sea/happenings.ts";
import { SETTINGS, type Side } from "../../../../rules/midnight-and-sea/tables.ts";
import { Counters } from "../../../common/kit/Counters.tsx";
import { ListLine } from "../../sheet/ListLine.tsx";
import { WREN } from "./story.ts";
import "./pieces.css";

/** A few dice with their name over them. */
export const Pile = ({ label, ...dice }: ComponentProps<typeof Counters> & { label: string }) => (
  <span class="pile">
    <small>{label}</small> <Counters {...dice} />
  </span>
);

interface OnSheet {
  game: Game;
  seat?: number;
  side?: Side;
}

/** A pool, marked with what it has gained or lost since `before`. */
export function Pool({ game, before, seat = WREN, side = "midnight" }: OnSheet & { before: Game }) {
  const { name, sheet } = playerAt(game, seat);
  const gained = sheet[side].pool - playerAt(before, seat).sheet[side].pool;
  return (
    <span data-world={side} data-theme="dark">
      <Pile
        label={`${name}’s ${SETTINGS[side].label} pool`}
        count={sheet[side].pool}
        gained={Math.max(0, gained)}
        lost={Math.max(0, -gained)}
        spot={SPOT.pool(seat, side)}
      />
    </span>
  );
}

type LineProps = OnSheet & Omit<ComponentProps<typeof ListLine>, "sheet" | "side">;

export const Line = ({ game, seat = WREN, side = "midnight", ...line }: LineProps) => (
  <ListLine
    sheet={playerAt(game, seat).sheet}
    side={side}
    spot={SPOT.line(seat, side, line.slot)}
    {...line}
  />
);
