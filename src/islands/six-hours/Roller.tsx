import { SWITCHES } from "../../rules/six-hours/switches.ts";
import { newTable } from "../../rules/six-hours/table.ts";
import { rollScene } from "../../state/six-hours/practice-scenes.ts";
import { practice } from "../../state/six-hours/practice.ts";
import { Dice } from "../common/Die.tsx";
import { useKept } from "../common/hooks.ts";
import { Lines } from "../common/Lines.tsx";
import { PracticeIsland } from "../common/PracticeIsland.tsx";
import { usePractice } from "../common/use-practice.ts";
import { SwitchList } from "../common/SwitchList.tsx";
import { Assign } from "./Assign.tsx";
import { Refresh, Thwart } from "./Debts.tsx";
import { RollForm } from "./RollForm.tsx";

export function Roller() {
  const { value } = useKept(practice);
  const { table, said } = value;
  const desk = usePractice(rollScene);
  const { invocations, progressPlayed } = newTable();
  return (
    <PracticeIsland title="Dice roller" store={practice}>
      {table.roll ? (
        <Assign desk={desk} roll={table.roll} />
      ) : table.owed[0] === "thwart" ? (
        <Thwart desk={desk} />
      ) : table.owed[0] === "refresh" ? (
        <Refresh desk={desk} />
      ) : (
        <RollForm desk={desk} />
      )}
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
