import { useEffect } from "preact/hooks";
import { useDiceFlight } from "#islands/kit/dice/dice-flight.tsx";
import { SwitchList } from "#islands/kit/fields/SwitchList.tsx";
import { TypedWordsContext } from "#islands/kit/fields/TypedWords.tsx";
import { PracticeTool } from "#islands/tools/PracticeTool.tsx";
import { usePracticeDesk } from "#islands/tools/use-practice-desk.ts";
import { newCore, type GameCore } from "#rules/six-hours/core.ts";
import { stepOf } from "#rules/six-hours/game.ts";
import { SWITCHES } from "#rules/six-hours/switches.ts";
import { rollAdapter } from "#state/six-hours/practice/adapters.ts";
import { practice } from "#state/six-hours/practice/store.ts";
import { hourForm } from "../../play/forms.ts";
import { PracticeReserves } from "./PracticeReserves.tsx";
import { RollerStep } from "./RollerStep.tsx";

/** The fields that "Clear the dice" resets. The hero, the Lover and the switches stay. */
const ROLL_FIELDS = [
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

function clearedDice(): Partial<GameCore> {
  const fresh = newCore();
  return Object.fromEntries(ROLL_FIELDS.map((field) => [field, fresh[field]]));
}

export function Roller({ basic }: { basic?: boolean }) {
  const desk = usePracticeDesk(rollAdapter);
  const { game, events } = desk;
  const box = useDiceFlight<HTMLDivElement>(events);
  // Steps differ in height, so scroll the new one into view after a move.
  useEffect(() => {
    if (events.length) box.current?.scrollIntoView({ block: "nearest" });
  }, [stepOf(game)]);
  return (
    <PracticeTool
      title="Dice roller"
      store={practice}
      resetLabel="Clear the dice"
      reset={clearedDice}
      forms={[hourForm(desk).name, "roll", "reroll", "thwart", "refresh", "unmask"]}
      clearsLog
    >
      <div class="stack" ref={box}>
        {!basic && <PracticeReserves game={game} />}
        <TypedWordsContext.Provider value={desk}>
          <RollerStep desk={desk} basic={basic} />
        </TypedWordsContext.Provider>
      </div>
      {!basic && (
        <SwitchList
          switches={{ partialThwarts: SWITCHES.partialThwarts }}
          value={game.switches}
          onChange={(switches) => practice.change({ switches })}
        />
      )}
    </PracticeTool>
  );
}
