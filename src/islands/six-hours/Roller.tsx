import { attempt, handle } from "../../rules/move.ts";
import { ROLL_MOVES, type RollMove } from "../../rules/six-hours/roll.ts";
import { SWITCHES } from "../../rules/six-hours/switches.ts";
import { newTable, type Table } from "../../rules/six-hours/table.ts";
import { practiceDesk } from "../../state/practice.ts";
import { practice } from "../../state/six-hours/practice.ts";
import { Dice } from "../common/Die.tsx";
import { useKept } from "../common/hooks.ts";
import { Lines } from "../common/Lines.tsx";
import { PracticeIsland } from "../common/PracticeIsland.tsx";
import { SwitchList } from "../common/SwitchList.tsx";
import { Assign } from "./Assign.tsx";
import { RollForm } from "./RollForm.tsx";

/** A practice roll says what it would earn in a game, and owes nothing afterwards. */
const play = (table: Table, move: RollMove) =>
  attempt(table, (next, log) => {
    handle(ROLL_MOVES, next, move, log);
    if (next.owed.includes("thwart"))
      log.note("The Rival is thwarted: in a game, you may now reroll one of their dice.");
    next.owed = [];
    next.gift = null;
  });

export function Roller() {
  const { value } = useKept(practice);
  const { table, said } = value;
  const desk = practiceDesk(practice, value, play);
  const { invocations, progressPlayed } = newTable();
  return (
    <PracticeIsland title="Dice roller" store={practice}>
      {table.roll ? <Assign desk={desk} roll={table.roll} /> : <RollForm desk={desk} />}
      <div class="latest" role="status">
        <Lines lines={said} />
      </div>
      <div class="row">
        <p class="grow">
          <b>Your reserve</b> <Dice faces={table.reserve} sorted />
        </p>
        <button
          type="button"
          class="plain"
          onClick={() =>
            practice.change({ invocations, progressPlayed }, [
              { text: "Every Invocation and progress die is ready again." },
            ])
          }
        >
          Refill the extra dice
        </button>
      </div>
      <SwitchList
        switches={{ partialThwarts: SWITCHES.partialThwarts }}
        value={table.switches}
        onChange={(switches) => practice.change({ switches })}
      />
    </PracticeIsland>
  );
}
