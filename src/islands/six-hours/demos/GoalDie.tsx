import { useState } from "preact/hooks";
import { Demo } from "#islands/demo/Demo.tsx";
import { DieButton } from "#islands/kit/dice/Die.tsx";
import { Verdict } from "#islands/kit/Verdict.tsx";
import { FACES, type Face } from "#rules/dice.ts";
import { rollDie } from "#state/random.ts";
import { after, assignMoves, FIRST_HOUR, NO_MOVES, roll, verdicts } from "./parts/demo-games.ts";
import { Door } from "./parts/Door.tsx";
import styles from "./GoalDie.module.css";

const DOORS = {
  good: ["It swings wide.", "A full success: the study is yours."],
  mixed: ["Open, but on the chain.", "Only a partial success. You can see in, and may try again."],
  bad: ["Barred for good.", "The pin snaps, and that way is shut. Is there a window?"],
} as const;

export function GoalDie() {
  const [{ face, rolls }, setDie] = useState({ face: 4 as Face, rolls: 0 });
  const [verdict] = verdicts(after(FIRST_HOUR, roll([face, 4, 4]), ...assignMoves()));
  const [verdictText, note] = DOORS[verdict];
  return (
    <Demo
      desk={NO_MOVES}
      world="six-hours"
      question="The key fits a cabinet, and the cabinet is in a locked study. You have a hairpin. How good a die does the door need?"
      staticText="You give it a 4, which is only a partial success. The door opens as far as its chain, and you may try again. A 5 would have thrown it wide; a 2 would have barred it for good."
      answer={
        <Verdict tone={verdict} note={note}>
          {verdictText}
        </Verdict>
      }
      hint="Tap a die to try it on the door."
      button={{ label: "Roll one", onClick: () => setDie({ face: rollDie(), rolls: rolls + 1 }) }}
    >
      <div class={styles.root}>
        <Door verdict={verdict} />
        <div>
          {FACES.map((each) => (
            <DieButton
              label="Give the goal a"
              face={each}
              picked={each === face}
              rolled={each === face && rolls}
              onClick={() => setDie({ face: each, rolls: 0 })}
            />
          ))}
        </div>
      </div>
    </Demo>
  );
}
