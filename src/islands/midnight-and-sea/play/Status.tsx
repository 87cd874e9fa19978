import { useMemo } from "preact/hooks";
import { range } from "../../../rules/dice.ts";
import { isOut } from "../../../rules/midnight-and-sea/entries.ts";
import { navigatorSeat } from "../../../rules/midnight-and-sea/game.ts";
import {
  KITTY_PER_PLAYER,
  MOST_PLAYERS,
  SETTINGS,
} from "../../../rules/midnight-and-sea/tables.ts";
import type { OnDesk } from "./desk.ts";

/** Piles the dice in a pyramid, from the middle of the floor outwards and up. */
function Heap({ dice, seats }: { dice: number; seats: number }) {
  // The picture is framed for the kitty that this table began with.
  const width = 25 + Math.sqrt(seats * KITTY_PER_PLAYER) * 14;
  const spots = range(0, 10)
    .flatMap((row) => range(0, 10 - row).map((column) => ({ x: column - (10 - row) / 2, row })))
    .sort((a, b) => Math.abs(a.x) + a.row * 0.7 - (Math.abs(b.x) + b.row * 0.7))
    .slice(0, Math.min(dice, KITTY_PER_PLAYER * MOST_PLAYERS));
  return (
    <svg
      class="heap"
      viewBox={`${-width / 2} ${7 - width * 0.6} ${width} ${width * 0.6}`}
      aria-hidden="true"
    >
      {spots.map(({ x, row }, at) => (
        <g transform={`translate(${x * 11} ${row * -7.5}) rotate(${((at * 47) % 50) - 25})`}>
          <rect x="-5" y="-5" width="10" height="10" rx="2" />
          <path
            d={["M0 0h.01", "M-2-2h.01M2 2h.01", "M-2-2h.01M2 2h.01M2-2h.01M-2 2h.01"][at % 3]}
          />
        </g>
      ))}
    </svg>
  );
}

export function Status({ desk: { game } }: OnDesk) {
  const { stake } = game.situation;
  const playing = game.phase !== "epilogue" && game.phase !== "ended";
  const [dice, seats] = [game.kitty, game.players.length];
  const heap = useMemo(() => <Heap dice={dice} seats={seats} />, [dice, seats]);
  return (
    <section class="status table" aria-label="The table">
      <p class="kitty">
        {heap}
        <span>
          Kitty <b>{game.kitty}</b>
          {stake > 0 && <small>{stake} staked</small>}
        </span>
      </p>
      <ol>
        {game.players.map(({ name, sheet, setting }, seat) => {
          const role =
            playing &&
            (seat === game.voyager ? "Voyager" : seat === navigatorSeat(game) && "Navigator");
          return (
            <li data-world={setting} class={role ? "active" : undefined}>
              <b>{name}</b> {role && <em>{role}</em>}
              <small>
                {name !== sheet.name && `${sheet.name}, `}
                {SETTINGS[setting].at}
                {seat !== game.voyager && isOut(sheet, game.switches) && ", out"}
              </small>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
