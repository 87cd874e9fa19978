import { useState } from "preact/hooks";
import { Demo } from "#islands/demo/Demo.tsx";
import { Verdict } from "#islands/kit/Verdict.tsx";
import { ranked, type Face } from "#rules/dice.ts";
import { giftBuys } from "#rules/six-hours/gift.ts";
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
import styles from "./Reserve.module.css";

const STAKE_TEXTS: StakeTexts[] = [
  { good: "she tells all", mixed: "she only hints", bad: "she will not say" },
  { good: "no one hears", bad: "a page hears" },
  { good: "it costs a coin", bad: "it costs your ring" },
];

/** One die is spared, and the rest go to the stakes from the best down. */
const sparing = (faces: Face[], spare: number) =>
  after(
    FIRST_HOUR,
    roll(faces, { invocations: [0] }),
    ...assignMoves(ranked(faces).filter((die) => die !== spare)),
  );

const OPENING = { faces: [6, 5, 4, 2] as Face[], spare: 3, rolls: 0 };
const SETTLED = after(sparing(OPENING.faces, OPENING.spare), { type: "settle" });

export function Reserve() {
  const desk = useSixHoursDemo(SETTLED);
  const [{ faces, spare, rolls }, setRoll] = useState(OPENING);
  const { reserve, owed, switches } = desk.game;

  function showRoll(next: typeof OPENING) {
    setRoll(next);
    desk.restartFrom(sparing(next.faces, next.spare), { type: "settle" });
  }
  function fresh() {
    const dice = rollDice(faces.length);
    showRoll({ faces: dice, spare: ranked(dice).at(-1) ?? 0, rolls: rolls + 1 });
  }
  const worth = giftBuys(reserve, [], switches).outcomes
    ? "At midnight it could save a life."
    : "It is too low to win an outcome, though it might pay off a small die of the Rival’s.";
  const refund = owed.includes("refresh") ? " And failing on purpose earns an Invocation." : "";
  return (
    <Demo
      desk={desk}
      question="You bribe a maid to say where the letter has gone. With an Invocation, that is four dice. Which do you keep?"
      staticText="With 6, 5 and 4 on the stakes, all goes well, and you bank a 2. Or bank the 6: the 5 wins the goal just as fully, the 2 costs you your ring, and failing on purpose earns an Invocation."
      answer={<Verdict note={worth + refund}>{`It stays a ${reserve.join()}.`}</Verdict>}
      hint="Tap the die to put by."
      button={{ label: "Roll again", onClick: fresh }}
    >
      <div class={styles.root}>
        <AssignedDice
          game={sparing(faces, spare)}
          stakeTexts={STAKE_TEXTS}
          label="Keep the"
          picked={spare}
          rolled={rolls}
          onPick={(die) => showRoll({ faces, spare: die, rolls })}
        />
        <Purse faces={reserve} />
      </div>
    </Demo>
  );
}
