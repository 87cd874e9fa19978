import { useLayoutEffect, useRef } from "preact/hooks";
import { currentList, voyagerOf, type Game } from "../../../rules/midnight-and-sea/game.ts";
import type { Move } from "../../../rules/midnight-and-sea/play.ts";
import type { PracticeDesk } from "../../../state/practice-desk.ts";
import { useKeptFocus } from "../../common/hooks.ts";
import { useTravel } from "../../common/kit/travel.tsx";
import { ATTEMPT_STEPS } from "../steps/attempt.ts";
import type { Steps } from "../steps/table.ts";
import { Pools } from "./Pools.tsx";
import { Start } from "./Start.tsx";
import "./Table.css";

const STEPS: Partial<Steps> = ATTEMPT_STEPS;

/** The roller's window on the Voyager's world. Each move brings the whole of it on screen. */
export function Table({ desk }: { desk: PracticeDesk<Game, Move> }) {
  const { game, events } = desk;
  const Step = STEPS[game.phase];
  const diceless = currentList(game).slots.some((entry) => entry && !entry.dice);

  const box = useKeptFocus<HTMLDivElement>();
  const unmoved = useRef(events);
  useLayoutEffect(() => {
    if (events !== unmoved.current) box.current?.scrollIntoView({ block: "nearest" });
  }, [box, events]);

  return (
    <div ref={useTravel<HTMLDivElement>(events)}>
      <div class="sea-roller" data-world={voyagerOf(game).setting} data-theme="dark" ref={box}>
        <Pools game={game} />
        {diceless ? (
          <p class="notice">
            One of these entries has no dice yet. Give it one in the builder, or erase it.
          </p>
        ) : Step ? (
          <Step desk={desk} />
        ) : (
          <Start desk={desk} />
        )}
      </div>
    </div>
  );
}
