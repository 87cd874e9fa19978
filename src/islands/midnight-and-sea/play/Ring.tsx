import type { Game } from "../../../rules/midnight-and-sea/game.ts";
import { diceBySpot, SPOT } from "../../../rules/midnight-and-sea/happenings.ts";
import { fullKitty, nearness } from "../../../rules/midnight-and-sea/outlook.ts";
import { deciderOf } from "../../../rules/midnight-and-sea/seats.ts";
import { Counters } from "../../common/kit/Counters.tsx";
import { Heap } from "../../common/kit/Heap.tsx";
import { RingSeat } from "./RingSeat.tsx";
import "./Ring.css";

export const NEARNESS = {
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
export function Ring({ game, own, connected, onPick }: Props) {
  const { players } = game;
  const places = PLACES.filter(([, fewest]) => fewest <= players.length);
  const staked = diceBySpot(game).get(SPOT.stake) ?? 0;
  const near = nearness(game);
  // The picture closes in as the heap shrinks, so that its last dice can be counted.
  const frame = Math.ceil((2 * game.kitty + fullKitty(game)) / 3);
  const deciding =
    game.phase === "audience" ? game.waiting : game.phase === "ended" ? [] : [deciderOf(game)];
  return (
    <section class="ring" aria-label="The table" data-seats={players.length}>
      <div class="ring-kitty" data-near={near ?? undefined}>
        <Heap label="Kitty" count={game.kitty} most={frame} spot={SPOT.kitty} />
        {near && <p>{NEARNESS[near]}</p>}
      </div>
      <div class="ring-seats">
        {players.map((_, seat) => (
          <RingSeat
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
      <div class="ring-stake" data-dice={staked}>
        {/* The roll shows the stake itself, with whatever is being brought to it. */}
        {staked > 0 && game.phase !== "roll" && (
          <>
            <Counters label="Staked" count={staked} spot={SPOT.stake} />
            <p aria-hidden="true">{`Stake ${staked}`}</p>
          </>
        )}
      </div>
    </section>
  );
}
