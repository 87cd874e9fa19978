import { useEffect } from "preact/hooks";
import { useDiceFlight } from "#islands/kit/dice/dice-flight.tsx";
import { SwitchList } from "#islands/kit/fields/SwitchList.tsx";
import { PracticeTool } from "#islands/tools/PracticeTool.tsx";
import { usePracticeDesk } from "#islands/tools/use-practice-desk.ts";
import { newCore, type GameCore } from "#rules/six-hours/core.ts";
import { stepOf } from "#rules/six-hours/game.ts";
import { SWITCHES } from "#rules/six-hours/switches.ts";
import { rollAdapter } from "#state/six-hours/practice/adapters.ts";
import { practice } from "#state/six-hours/practice/store.ts";
import { PracticeReserves } from "./PracticeReserves.tsx";
import { RollerStep } from "./RollerStep.tsx";
import styles from "./Roller.module.css";

/** All that rolling changes. The hero, the Lover and the switches are not the roller's to reset. */
const ROLLED = [
  "roll",
  "owed",
  "invocations",
  "progressPlayed",
  "conditions",
  "heldDangers",
  "reserve",
  "rivalReserve",
  "rival",
  "gift",
] as const;

function unrolled(): Partial<GameCore> {
  const fresh = newCore();
  return Object.fromEntries(ROLLED.map((field) => [field, fresh[field]]));
}

export function Roller() {
  const desk = usePracticeDesk(rollAdapter);
  const { game, events } = desk;
  const box = useDiceFlight<HTMLDivElement>(events);
  // Each step is of another height, so the one that a move brings is put back under the eye.
  useEffect(() => {
    if (events.length) box.current?.scrollIntoView({ block: "nearest" });
  }, [stepOf(game)]);
  return (
    <PracticeTool
      title="Dice roller"
      store={practice}
      resetLabel="Clear the dice"
      reset={unrolled}
      forms={["roll", "reroll", "thwart", "refresh", "unmask"]}
      says
    >
      <div class={`stack ${styles.root}`} ref={box}>
        <PracticeReserves game={game} />
        <RollerStep desk={desk} />
      </div>
      <SwitchList
        switches={{ partialThwarts: SWITCHES.partialThwarts }}
        value={game.switches}
        onChange={(switches) => practice.change({ switches })}
      />
    </PracticeTool>
  );
}
