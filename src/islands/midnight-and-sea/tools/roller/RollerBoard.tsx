import { useLayoutEffect, useRef } from "preact/hooks";
import { useDiceFlight } from "#islands/kit/dice/dice-flight.tsx";
import { useFocusFallback } from "#islands/kit/hooks.ts";
import { currentList, voyagerOf, type Game } from "#rules/midnight-and-sea/game.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import type { PracticeDesk } from "#state/practice/practice-desk.ts";
import type { Steps } from "../../play/board/step-context.ts";
import { ATTEMPT_STEPS } from "../../play/steps/attempt-steps.ts";
import { PickEntry } from "./PickEntry.tsx";
import { VoyagerPools } from "./VoyagerPools.tsx";
import styles from "./RollerBoard.module.css";

const STEPS: Partial<Steps> = ATTEMPT_STEPS;

/** The roller's window on the Voyager's world. Each move brings the whole of it on screen. */
export function RollerBoard({ desk }: { desk: PracticeDesk<Game, Move> }) {
  const { game, events } = desk;
  const Step = STEPS[game.phase];
  const diceless = currentList(game).slots.some((entry) => entry && !entry.dice);

  const box = useFocusFallback<HTMLDivElement>();
  const unmoved = useRef(events);
  useLayoutEffect(() => {
    if (events !== unmoved.current) box.current?.scrollIntoView({ block: "nearest" });
  }, [box, events]);

  return (
    <div ref={useDiceFlight<HTMLDivElement>(events)}>
      <div class={styles.root} data-world={voyagerOf(game).setting} data-theme="dark" ref={box}>
        <VoyagerPools game={game} />
        {diceless ? (
          <p class="notice">
            One of these entries has no dice yet. Give it one in the builder, or erase it.
          </p>
        ) : Step ? (
          <Step desk={desk} />
        ) : (
          <PickEntry desk={desk} />
        )}
      </div>
    </div>
  );
}
