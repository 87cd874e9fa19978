import { useState } from "preact/hooks";
import { Demo } from "#islands/demo/Demo.tsx";
import { DieButton } from "#islands/kit/dice/Die.tsx";
import { Verdict } from "#islands/kit/Verdict.tsx";
import type { Face } from "#rules/dice.ts";
import { thwartNeeds } from "#rules/six-hours/stakes.ts";
import { rollDice, rollDie } from "#state/random.ts";
import { Mask } from "../character/Mask.tsx";
import { after, assignMoves, FIRST_HOUR, NO_MOVES, roll, VASCO } from "./parts/demo-games.ts";
import { DiscardedDie } from "./parts/DiscardedDie.tsx";
import styles from "./Thwarting.module.css";

const ENOUGH = thwartNeeds(FIRST_HOUR.switches) as Face;
const GOALS = [ENOUGH, ENOUGH - 1] as Face[];
const OPENING = { goal: ENOUGH, rivalDice: [4, 6, 1] as Face[], die: 1, face: 3 as Face };

function verdictOn(old: Face, face: Face) {
  if (face < old)
    return ["good", `His ${old} becomes a ${face}.`, "Midnight just got cheaper."] as const;
  if (face === old)
    return ["mixed", `His ${old} is a ${face} again.`, "All that for nothing."] as const;
  return [
    "bad",
    `His ${old} becomes a ${face}.`,
    "The new face stands, even when it is higher.",
  ] as const;
}

export function Thwarting() {
  const [now, setNow] = useState(OPENING);
  const { goal, rivalDice, die, face } = now;
  const settled = after(
    { ...FIRST_HOUR, rival: VASCO, rivalReserve: rivalDice },
    roll([goal, 4, 4], { thwarting: true }),
    ...assignMoves(),
    { type: "settle" },
  );
  const thwarted = settled.owed.includes("thwart");
  const { rivalReserve } = thwarted ? after(settled, { type: "thwart", die, face }) : settled;
  const [tone, verdictText, note] = thwarted
    ? verdictOn(rivalDice[die] as Face, face)
    : (["mixed", "No thwart.", `A ${goal} is only a partial success, so his dice stay.`] as const);
  return (
    <Demo
      desk={NO_MOVES}
      question="Your Rival is Count Vasco. His courier is riding for the judge, and you cut the saddle girth. Which of Vasco’s dice pays?"
      staticText="A 5 on the goal thwarts him. You reroll his 6, which cannot get worse, and it comes up 3. Had you picked his 1, that same 3 would have stood."
      answer={
        <Verdict tone={tone} note={note}>
          {verdictText}
        </Verdict>
      }
      hint="Tap one of his dice, or your goal die."
      button={{
        label: "Roll again",
        onClick: () =>
          setNow({ ...now, goal: ENOUGH, rivalDice: rollDice(rivalDice.length), face: rollDie() }),
      }}
    >
      <div class={styles.root}>
        <Mask name={VASCO.mask} />
        {rivalReserve.map((shown, at) => {
          const rerolled = thwarted && at === die;
          return (
            <div>
              <DieButton
                rival
                size="l"
                label="Reroll his"
                face={shown}
                picked={rerolled}
                rolled={rerolled && now !== OPENING && now}
                onClick={() => setNow({ ...now, die: at })}
              />
              <DiscardedDie rival face={rerolled ? rivalDice[at] : undefined} />
            </div>
          );
        })}
      </div>
      <div class={styles.goal}>
        <p class="quiet">Your goal die</p>
        {GOALS.map((each) => (
          <DieButton
            label="Give the goal a"
            face={each}
            picked={each === goal}
            emphasis={each === goal ? undefined : "dim"}
            onClick={() => setNow({ ...now, goal: each })}
          />
        ))}
      </div>
    </Demo>
  );
}
