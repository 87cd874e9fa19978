import { playerAt, type Game } from "../../../../rules/midnight-and-sea/game.ts";
import { SPOT } from "../../../../rules/midnight-and-sea/happenings.ts";
import { SETTINGS, SIDES, type Side } from "../../../../rules/midnight-and-sea/tables.ts";
import { capital } from "../../../../rules/words.ts";
import type { ComponentProps } from "preact";
import { Counters } from "../../../common/kit/Counters.tsx";
import { SheetLine } from "../../../common/kit/SheetLine.tsx";
import { Token } from "../../../common/kit/Token.tsx";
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

type LineProps = OnSheet & { slot: number } & Partial<ComponentProps<typeof SheetLine>>;

export function Line({ game, seat = WREN, side = "midnight", slot, ...line }: LineProps) {
  const { slots, burned } = playerAt(game, seat).sheet[side];
  return (
    <SheetLine
      choice={SETTINGS[side].choices[slot] ?? ""}
      entry={slots[slot]}
      burned={burned.filter((ash) => ash.slot === slot).map(({ name }) => name)}
      spot={SPOT.line(seat, side, slot)}
      {...line}
    />
  );
}

export const WorldTokens = ({ side, onPick }: { side: Side | null; onPick(side: Side): void }) => (
  <>
    {SIDES.map((world) => (
      <Token pressed={world === side} onClick={() => onPick(world)}>
        {capital(SETTINGS[world].at)}
      </Token>
    ))}
  </>
);
