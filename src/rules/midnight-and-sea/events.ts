import { sum } from "../dice.ts";
import type { Log } from "../move.ts";
import type { Rolled } from "./attempt.ts";
import type { Game } from "./game.ts";
import { SIDES, type Side } from "./tables.ts";

declare module "../move.ts" {
  interface Happenings {
    attempt: { type: "attempt"; seat: number; side: Side } & Rolled;
    burn: { type: "burn"; seat: number; side: Side; slot: number; entry: string };
    crossing: { type: "crossing"; seat: number; to: Side };
    slip: { type: "slip"; seat: number; side: Side };
    /** The Voyager has given up, or has nothing left to try. */
    unresolved: { type: "unresolved"; seat: number; side: Side };
    /** `to` is the next Voyager's seat, or null when the game is over. */
    handover: { type: "handover"; from: number; to: number | null };
  }
}

/** The ids of the places that hold dice. Winnings stay on the stake until they are divided. */
export const SPOT = {
  kitty: "kitty",
  stake: "stake",
  /** Where bonus dice come from, and where spent and burned ones go. */
  outside: "outside",
  pool: (seat: number, side: Side) => `pool:${seat}:${side}`,
  line: (seat: number, side: Side, slot: number) => `line:${seat}:${side}:${slot}`,
};

export function showDice(log: Log, count: number, from: string, to: string): void {
  if (count > 0) log.show({ type: "dice", from, to, count });
}

/** How many dice lie on each spot of the table. */
export function diceBySpot({ kitty, situation, players }: Game): Map<string, number> {
  const dice = new Map([
    [SPOT.kitty, kitty],
    [SPOT.stake, situation.stake + sum(situation.shares.map((share) => share.dice))],
  ]);
  players.forEach(({ sheet }, seat) => {
    for (const side of SIDES) {
      dice.set(SPOT.pool(seat, side), sheet[side].pool);
      sheet[side].slots.forEach((entry, slot) =>
        dice.set(SPOT.line(seat, side, slot), entry?.dice ?? 0),
      );
    }
  });
  return dice;
}

/** Reports dice that were added or removed by a correction, as coming from or going outside. */
export function showChanges(before: Map<string, number>, game: Game, log: Log): void {
  for (const [spot, now] of diceBySpot(game)) {
    const gained = now - (before.get(spot) ?? 0);
    showDice(log, gained, SPOT.outside, spot);
    showDice(log, -gained, spot, SPOT.outside);
  }
}
