import { useLayoutEffect, useRef } from "preact/hooks";
import { useDiceFlight } from "#islands/kit/dice/dice-flight.tsx";
import { useFocusFallback } from "#islands/kit/hooks.ts";
import { SPOT } from "#rules/midnight-and-sea/events.ts";
import { currentList, voyagerOf, type Game } from "#rules/midnight-and-sea/game.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { hasEntryWithoutDice } from "#rules/midnight-and-sea/sheet/readiness.ts";
import { SIDES } from "#rules/midnight-and-sea/tables.ts";
import type { PracticeDesk } from "#state/practice/practice-desk.ts";
import { Pool } from "../../character/sheet/Pool.tsx";
import { NewEntryDrawers } from "../../play/board/NewEntryDrawers.tsx";
import { ChooseStep } from "../../play/steps/ChooseStep.tsx";
import { DivideStep } from "../../play/steps/DivideStep.tsx";
import { FailedStep } from "../../play/steps/FailedStep.tsx";
import { PenaltyStep } from "../../play/steps/PenaltyStep.tsx";
import { RewardStep } from "../../play/steps/RewardStep.tsx";
import { RollStep } from "../../play/steps/RollStep.tsx";
import { StakeStep } from "../../play/steps/StakeStep.tsx";
import { PickEntry } from "./PickEntry.tsx";
import styles from "./RollerBoard.module.css";

/** The steps of one attempt. Between attempts, the roller asks only for an entry. */
const STEPS: Partial<Record<Game["phase"], typeof PickEntry>> = {
  choose: ChooseStep,
  stake: StakeStep,
  roll: RollStep,
  divide: DivideStep,
  reward: RewardStep,
  failed: FailedStep,
  penalty: PenaltyStep,
};

const VoyagerPools = ({ game }: { game: Game }) => (
  <div class={styles.pools}>
    {SIDES.map((side) => {
      const { pool } = voyagerOf(game).sheet[side];
      return (
        <p data-world={side} data-theme="dark">
          <Pool
            side={side}
            suffix={` pool ${pool}`}
            count={pool}
            most={9}
            spot={SPOT.pool(game.voyager, side)}
          />
        </p>
      );
    })}
  </div>
);

/** The roller's pools and current step. Each move scrolls all of it into view. */
export function RollerBoard({ desk }: { desk: PracticeDesk<Game, Move> }) {
  const { game, events } = desk;
  const Step = STEPS[game.phase] ?? PickEntry;

  const box = useFocusFallback<HTMLDivElement>();
  const initialEvents = useRef(events);
  useLayoutEffect(() => {
    if (events !== initialEvents.current) box.current?.scrollIntoView({ block: "nearest" });
  }, [box, events]);

  return (
    <div ref={useDiceFlight<HTMLDivElement>(events)}>
      <div class={styles.root} data-world={voyagerOf(game).setting} data-theme="dark" ref={box}>
        <VoyagerPools game={game} />
        {hasEntryWithoutDice(currentList(game)) ? (
          <p class="notice">
            One of these entries has no dice yet. Give it one in the builder, or erase it.
          </p>
        ) : (
          <NewEntryDrawers desk={desk}>
            <Step desk={desk} />
          </NewEntryDrawers>
        )}
      </div>
    </div>
  );
}
