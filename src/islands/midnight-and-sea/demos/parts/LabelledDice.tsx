import type { ComponentProps } from "preact";
import { DiceCount } from "#islands/kit/dice/DiceCount.tsx";
import { SPOT } from "#rules/midnight-and-sea/events.ts";
import { playerAt, type Game } from "#rules/midnight-and-sea/game.ts";
import { SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import { SheetEntryRow } from "../../character/sheet/SheetEntryRow.tsx";
import { WREN } from "./demo-games.ts";
import styles from "./LabelledDice.module.css";

/** A count of dice under a label. */
export const LabelledDice = ({
  label,
  ...dice
}: ComponentProps<typeof DiceCount> & { label: string }) => (
  <span class={styles.root} data-part="labelled-dice">
    <small>{label}</small> <DiceCount {...dice} />
  </span>
);

interface PlayerProps {
  game: Game;
  seat?: number;
  side?: Side;
}

/** A pool, marked with what it has gained or lost since `before`. */
export function PlayerPool({
  game,
  before,
  seat = WREN,
  side = "midnight",
}: PlayerProps & { before: Game }) {
  const { name, sheet } = playerAt(game, seat);
  const gained = sheet[side].pool - playerAt(before, seat).sheet[side].pool;
  return (
    <span data-world={side} data-theme="dark">
      <LabelledDice
        label={`${name}’s ${SETTINGS[side].label} pool`}
        count={sheet[side].pool}
        gained={Math.max(0, gained)}
        lost={Math.max(0, -gained)}
        spot={SPOT.pool(seat, side)}
      />
    </span>
  );
}

type EntryRowProps = PlayerProps & Omit<ComponentProps<typeof SheetEntryRow>, "sheet" | "side">;

export const PlayerEntryRow = ({ game, seat = WREN, side = "midnight", ...row }: EntryRowProps) => (
  <SheetEntryRow
    sheet={playerAt(game, seat).sheet}
    side={side}
    spot={SPOT.line(seat, side, row.slot)}
    {...row}
  />
);
