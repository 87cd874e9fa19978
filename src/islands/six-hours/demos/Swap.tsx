import { useState } from "preact/hooks";
import { Demo } from "#islands/demo/Demo.tsx";
import { Token } from "#islands/kit/Token.tsx";
import { Verdict } from "#islands/kit/Verdict.tsx";
import type { Face } from "#rules/dice.ts";
import { STAKES } from "#rules/six-hours/roll-tables.ts";
import { rollDice } from "#state/random.ts";
import { AssignedDice } from "./parts/AssignedDice.tsx";
import {
  after,
  assignMoves,
  FIRST_HOUR,
  roll,
  useSixHoursDemo,
  type StakeTexts,
} from "./parts/demo-games.ts";
import { Purse } from "./parts/Purse.tsx";
import styles from "./Swap.module.css";

const STAKE_TEXTS: StakeTexts[] = [
  { good: "you get across", mixed: "you hang by a hand", bad: "you drop in the yard" },
  { good: "no one sees", bad: "you are seen" },
  { good: "only a graze", bad: "a broken wrist" },
];
const SAVED: Face = 6;
/** The last die is rolled only with the Invocation. */
const OPENING = { faces: [5, 4, 1, 2] as Face[], extraDie: false, rolls: 0 };

const gameWith = ({ faces, extraDie }: typeof OPENING) =>
  after(
    { ...FIRST_HOUR, reserve: [SAVED] },
    extraDie ? roll(faces, { invocations: [5] }) : roll(faces.slice(0, STAKES)),
    ...assignMoves(),
  );

export function Swap() {
  const [dice, setDice] = useState(OPENING);
  const desk = useSixHoursDemo(gameWith(OPENING));
  const [swap] = desk.moves.filter((move) => move.type === "swap");
  const out = desk.game.roll?.swappedOut;

  function change(next: Partial<typeof OPENING>) {
    setDice({ ...dice, ...next });
    desk.restartFrom(gameWith({ ...dice, ...next }));
  }
  const [verdictText, note] = out
    ? [
        `The ${SAVED} is spent.`,
        `The ${out} takes its place, and that is what you bring to midnight.`,
      ]
    : [
        `The ${SAVED} is still yours.`,
        dice.extraDie ? "Now try to swap it in." : "Is this the moment that you saved it for?",
      ];
  return (
    <Demo
      desk={desk}
      question="The letter is in the east tower, one balcony away. You jump on three bare dice, with a 6 in your purse."
      staticText="You roll 5, 4 and 1: across, unseen, and a broken wrist. Swap in the 6 and it is only a graze, but the 1 goes into the purse in its place. Had you invoked anything, no swap would be allowed."
      answer={<Verdict note={note}>{verdictText}</Verdict>}
      hint="Tap a die to swap it."
      button={{
        label: "Roll again",
        onClick: () => change({ faces: rollDice(dice.faces.length), rolls: dice.rolls + 1 }),
      }}
    >
      <AssignedDice
        game={desk.game}
        stakeTexts={STAKE_TEXTS}
        label="Swap the"
        picked={swap?.die}
        rolled={dice.rolls}
        onPick={(die) =>
          die === swap?.die ? desk.replay() : desk.replay({ type: "swap", die, reserve: 0 })
        }
      />
      <div class={styles.root}>
        <Purse faces={desk.game.reserve} />
        <Token pressed={dice.extraDie} onClick={() => change({ extraDie: !dice.extraDie })}>
          With an extra die
        </Token>
      </div>
    </Demo>
  );
}
