import { STAKES } from "../../../rules/six-hours/roll-tables.ts";
import { rollDice } from "../../../state/random.ts";
import { Demo } from "../../common/demo/Demo.tsx";
import { Waltz, waltz } from "./pieces/Waltz.tsx";
import { useMoment } from "./story.ts";

const OPENING = waltz([6, 2, 4]);

/** The game in one roll, for someone who has read nothing. */
export function OneRoll() {
  const scene = useMoment(OPENING);
  return (
    <Demo
      scene={scene}
      world="six-hours"
      asks="Steal the Duchess’s key, mid-waltz. Roll first, then choose what goes wrong."
      told="The 6 takes the key and the 4 keeps you on your feet. The 2 is left for the Duchess."
      hint="Tap a stake to give it the best die."
      again={{ label: "Roll", onClick: () => scene.recast(waltz(rollDice(STAKES))) }}
    >
      <div role="status">
        <Waltz scene={scene} />
      </div>
    </Demo>
  );
}
