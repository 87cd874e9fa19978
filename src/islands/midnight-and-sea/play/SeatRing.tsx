import { DiceCount } from "#islands/kit/dice/DiceCount.tsx";
import { DiceHeap } from "#islands/kit/dice/DiceHeap.tsx";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { IfWide } from "#islands/stage/IfWide.tsx";
import { diceBySpot, SPOT } from "#rules/midnight-and-sea/events.ts";
import type { Game } from "#rules/midnight-and-sea/game.ts";
import { endProximity, fullKitty } from "#rules/midnight-and-sea/progress.ts";
import { SIDES } from "#rules/midnight-and-sea/tables.ts";
import { awaitedSeats } from "#state/midnight-and-sea/cues.ts";
import { SeatButton } from "./SeatButton.tsx";
import styles from "./SeatRing.module.css";

export const END_WARNINGS = {
  near: "The night wears thin",
  next: "One stake from the end",
  now: "The last dice",
};

/** The places round a wide board, clockwise, each with the smallest table that uses it. */
const PLACES = Object.entries({ l1: 2, r1: 2, r2: 5, r4: 7, r5: 3, l5: 4, l4: 8, l2: 6 });

interface Props {
  game: Game;
  own?: number;
  connected?: readonly number[];
  onPick(seat: number): void;
}

function SeatButtons({ game, own, connected, onPick, listed }: Props & { listed?: boolean }) {
  const places = PLACES.filter(([, fewest]) => fewest <= game.players.length);
  return (
    <div class={listed ? styles.list : styles.seats}>
      {game.players.map((_, seat) => (
        <SeatButton
          {...{ game, seat, listed }}
          place={places[seat]?.[0]}
          own={own === seat}
          deciding={awaitedSeats(game).includes(seat)}
          connected={connected?.includes(seat)}
          onClick={() => onPick(seat)}
        />
      ))}
    </div>
  );
}

/** The seats of an upright phone, which has no room for them on the stage. */
export const SeatsDrawer = ({ onClose, ...seating }: Props & { onClose(): void }) => (
  <Drawer title="The seats" onClose={onClose}>
    <SeatButtons {...seating} listed />
  </Drawer>
);

/**
 * Everyone at the table, with the kitty and the stake between them. On an upright phone it is part
 * of the bar: the kitty, ringed by dots that open the seats.
 */
export function SeatRing({ onOpen, ...seating }: Props & { onOpen(): void }) {
  const { game } = seating;
  const staked = diceBySpot(game).get(SPOT.stake) ?? 0;
  const proximity = endProximity(game);
  // The heap is drawn larger as it shrinks, so that its last dice can be counted.
  const heapSize = Math.ceil((2 * game.kitty + fullKitty(game)) / 3);
  const seatCount = game.players.length;
  return (
    <section
      class={styles.root}
      data-part="seat-ring"
      aria-label="The table"
      data-seats={seatCount}
    >
      <div class={styles.kitty} data-near={proximity ?? undefined}>
        <DiceHeap label="Kitty" count={game.kitty} most={heapSize} spot={SPOT.kitty} />
        {proximity && <p>{END_WARNINGS[proximity]}</p>}
      </div>
      <button type="button" class={styles.opener} aria-label="The seats" onClick={onOpen}>
        <svg viewBox="-22 -22 44 44" aria-hidden="true">
          {game.players.map(({ setting }, seat) => (
            <circle
              cy="-16"
              r="3"
              data-world={setting}
              data-voyager={seat === game.voyager || undefined}
              data-spot={SIDES.map((side) => SPOT.pool(seat, side)).join(" ")}
              transform={`rotate(${(360 * seat) / seatCount})`}
            />
          ))}
        </svg>
      </button>
      <IfWide minWidth={34}>
        <SeatButtons {...seating} />
      </IfWide>
      <div class={styles.stake} data-dice={staked}>
        {/* The roll shows the stake itself, with whatever is being brought to it. */}
        {staked > 0 && game.phase !== "roll" && (
          <>
            <DiceCount label="Staked" count={staked} spot={SPOT.stake} />
            <p aria-hidden="true">{`Stake ${staked}`}</p>
          </>
        )}
      </div>
    </section>
  );
}
