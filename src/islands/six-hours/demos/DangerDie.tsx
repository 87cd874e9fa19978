import { useState } from "preact/hooks";
import { Demo } from "#islands/demo/Demo.tsx";
import { DieButton } from "#islands/kit/dice/Die.tsx";
import { FACES, type Face } from "#rules/dice.ts";
import type { Verdict } from "#rules/six-hours/roll-tables.ts";
import { rollDie } from "#state/random.ts";
import { after, assignMoves, FIRST_HOUR, NO_MOVES, roll, verdicts } from "./parts/demo-games.ts";
import { Hound } from "./parts/Hound.tsx";
import styles from "./DangerDie.module.css";

const HOUND = { good: "sleeps on", mixed: "opens one eye", bad: "bays" };

const Reading = ({ name, verdict }: { name: string; verdict: Verdict }) => (
  <div>
    <p class="eyebrow">{name}</p>
    <Hound verdict={verdict} />
    <b data-tone={verdict}>{HOUND[verdict]}</b>
  </div>
);

export function DangerDie() {
  const [{ face, turns }, setDie] = useState({ face: 3 as Face, turns: 0 });
  const show = (next: Face) => setDie({ face: next, turns: turns + 1 });
  // Both dangers get the same face, and the second is read on the goal's bands.
  const [, plainly, inDegrees] = verdicts(
    after(FIRST_HOUR, roll([6, face, face]), ...assignMoves(), {
      type: "read",
      stake: 2,
      onGoalBands: true,
    }),
  );
  const compared =
    plainly === inDegrees
      ? `On a ${face} he ${HOUND[plainly]}, whichever way you read it.`
      : `On a ${face} the readings part. Plainly, he ${HOUND[plainly]}; in degrees, he ${HOUND[inDegrees]}.`;
  return (
    <Demo
      desk={NO_MOVES}
      question="You are in. So is the Duchess’s wolfhound, asleep against the cabinet. The danger is that he wakes."
      staticText="The danger gets a 3. Read plainly, it happens, and he bays. Read in degrees, he only opens one eye. A 4 would keep him asleep on the plain reading, but in degrees that eye would still open."
      answer={<p>{compared}</p>}
      hint="Tap the die to turn it over."
      button={{ label: "Roll it", onClick: () => show(rollDie()) }}
    >
      <div class={styles.root}>
        <Reading name="Plainly" verdict={plainly} />
        <DieButton
          repeat
          size="l"
          label="Turn over the danger’s"
          face={face}
          rolled={turns}
          onClick={() => show(FACES.at(face) ?? 1)}
        />
        <Reading name="In degrees" verdict={inDegrees} />
      </div>
    </Demo>
  );
}
