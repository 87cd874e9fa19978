import { DiceCount } from "#islands/kit/dice/DiceCount.tsx";
import { DiceHeap } from "#islands/kit/dice/DiceHeap.tsx";
import { diceBySpot, SPOT } from "#rules/midnight-and-sea/events.ts";
import type { Game } from "#rules/midnight-and-sea/game.ts";
import { endProximity, fullKitty } from "#rules/midnight-and-sea/progress.ts";
import { deciderOf } from "#rules/midnight-and-sea/seats.ts";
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

/** Everyone at the table, with the kitty and the stake between them. */
export function SeatRing({ game, own, connected, onPick }: Props) {
  const { players } = game;
  const places = PLACES.filter(([, fewest]) => fewest <= players.length);
  const staked = diceBySpot(game).get(SPOT.stake) ?? 0;
  const near = endProximity(game);
  // The heap is drawn larger as it shrinks, so that its last dice can be counted.
  const heapSize = Math.ceil((2 * game.kitty + fullKitty(game)) / 3);
  const deciding =
    game.phase === "audience" ? game.waiting : game.phase === "ended" ? [] : [deciderOf(game)];
  return (
    <section
      class={styles.root}
      data-part="seat-ring"
      aria-label="The table"
      data-seats={players.length}
    >
      <div class={styles.kitty} data-near={near ?? undefined}>
        <DiceHeap label="Kitty" count={game.kitty} most={heapSize} spot={SPOT.kitty} />
        {near && <p>{END_WARNINGS[near]}</p>}
      </div>
      <div class={styles.seats}>
        {players.map((_, seat) => (
          <SeatButton
            game={game}
            seat={seat}
            place={places[seat]?.[0]}
            own={own === seat}
            deciding={deciding.includes(seat)}
            connected={connected?.includes(seat)}
            onClick={() => onPick(seat)}
          />
        ))}
      </div>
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
