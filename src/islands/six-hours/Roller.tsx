import { useEffect } from "preact/hooks";
import { stepOf } from "../../rules/six-hours/game.ts";
import { SWITCHES } from "../../rules/six-hours/switches.ts";
import { newTable, type Table } from "../../rules/six-hours/table.ts";
import { rollScene } from "../../state/six-hours/practice-scenes.ts";
import { practice } from "../../state/six-hours/practice.ts";
import { useTravel } from "../common/kit/travel.tsx";
import { PracticeIsland } from "../common/PracticeIsland.tsx";
import { SwitchList } from "../common/SwitchList.tsx";
import { usePractice } from "../common/use-practice.ts";
import { Holdings } from "./practice/Holdings.tsx";
import { RollStep } from "./practice/RollStep.tsx";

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

function unrolled(): Partial<Table> {
  const fresh = newTable();
  return Object.fromEntries(ROLLED.map((field) => [field, fresh[field]]));
}

export function Roller() {
  const desk = usePractice(rollScene);
  const { game, events } = desk;
  const box = useTravel<HTMLDivElement>(events);
  // Each step is of another height, so the one that a move brings is put back under the eye.
  useEffect(() => {
    if (events.length) box.current?.scrollIntoView({ block: "nearest" });
  }, [stepOf(game)]);
  return (
    <PracticeIsland
      title="Dice roller"
      store={practice}
      resetLabel="Clear the dice"
      reset={unrolled}
      forms={["roll", "reroll", "thwart", "refresh", "unmask"]}
      says
    >
      <div class="stack" ref={box}>
        <Holdings game={game} />
        <RollStep desk={desk} />
      </div>
      <SwitchList
        switches={{ partialThwarts: SWITCHES.partialThwarts }}
        value={game.switches}
        onChange={(switches) => practice.change({ switches })}
      />
    </PracticeIsland>
  );
}
