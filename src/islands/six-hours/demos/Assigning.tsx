import { Demo } from "#islands/demo/Demo.tsx";
import { STAKES } from "#rules/six-hours/roll-tables.ts";
import { rollDice } from "#state/random.ts";
import { useSixHoursDemo, verdicts } from "./parts/demo-games.ts";
import { waltzRoll, WaltzStakes } from "./parts/WaltzStakes.tsx";

const OPENING = waltzRoll([2, 6, 4]);

const ANSWERS = {
  good: "The key is in your glove. The other two dice say what it cost you.",
  mixed: "Only half a success. A goal asks more of its die than a danger does.",
  bad: "No key, and no second try at her wrist. You will need another way in.",
};

export function Assigning() {
  const desk = useSixHoursDemo(OPENING);
  const [goal] = verdicts(desk.game);
  return (
    <Demo
      desk={desk}
      question="The first waltz. You want the key that hangs at the Duchess’s wrist. Where does your best die go?"
      staticText="You roll 6, 4 and 2, so something must go wrong. As they fell, you lose the key. So move the 6 there, and let the 4 keep you on your feet. That leaves the 2 for the Duchess, who feels the tug."
      answer={<p>{ANSWERS[goal]}</p>}
      hint="Tap a stake to give it the best die."
      button={{ label: "Roll again", onClick: () => desk.restartFrom(waltzRoll(rollDice(STAKES))) }}
    >
      <WaltzStakes desk={desk} />
    </Demo>
  );
}
