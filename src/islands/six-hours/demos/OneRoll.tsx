import { Demo } from "#islands/demo/Demo.tsx";
import { STAKES } from "#rules/six-hours/roll-tables.ts";
import { rollDice } from "#state/random.ts";
import { useSixHoursDemo } from "./parts/demo-games.ts";
import { waltzRoll, WaltzStakes } from "./parts/WaltzStakes.tsx";

const OPENING = waltzRoll([2, 6, 4]);

/** The game in one roll, for someone who has read nothing. */
export function OneRoll() {
  const desk = useSixHoursDemo(OPENING);
  return (
    <Demo
      desk={desk}
      world="six-hours"
      question="Steal the Duchess’s key, mid-waltz. The dice have fallen: choose what goes wrong."
      staticText="As they fell, the 2 loses you the key. So give the key the 6, and leave the 2 for the Duchess, who feels the tug."
      hint="Tap one to give it the best die."
      button={{ label: "Roll", onClick: () => desk.restartFrom(waltzRoll(rollDice(STAKES))) }}
    >
      <div role="status">
        <WaltzStakes desk={desk} />
      </div>
    </Demo>
  );
}
