import { useState } from "preact/hooks";
import { Demo } from "#islands/demo/Demo.tsx";
import { DiceCount } from "#islands/kit/dice/DiceCount.tsx";
import { Dice } from "#islands/kit/dice/Die.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { Verdict } from "#islands/kit/Verdict.tsx";
import type { Face } from "#rules/dice.ts";
import type { Move } from "#rules/six-hours/play.ts";
import { STAKES } from "#rules/six-hours/roll-tables.ts";
import { nDice } from "#rules/words.ts";
import { rollDice } from "#state/random.ts";
import { invocationLabel } from "../play/roll/labels.ts";
import { after, FIRST_HOUR, roll, useSixHoursDemo, verdicts } from "./parts/demo-games.ts";
import styles from "./Invocations.module.css";

/** How you would work each Invocation in. */
const INVOCATION_TEXTS = [
  "You wave to the Bishop, who waves back.",
  "You turn your ankle, and will limp all night.",
  "Count Vasco swears that you were with him.",
  "You mention the Captain’s gambling debts.",
  "You were at the siege too. You remind him.",
  "Downstairs, somebody drops a tureen.",
];
const CAPTAIN = { good: "He stands aside.", mixed: "He wavers.", bad: "He will not budge." };

const bluff = (invocations: number[], faces: Face[]): Move[] => [
  roll(faces, { invocations, condition: "a turned ankle" }),
  { type: "place-best" },
];
const OPENING = after(FIRST_HOUR, ...bluff([3], [4, 1, 4, 5]));

export function Invocations() {
  const desk = useSixHoursDemo(OPENING);
  const [picks, setPicks] = useState<number[]>([]);
  const { invocations, conditions, roll: rolled } = desk.game;
  const [goal] = verdicts(desk.game);
  const allSpent = invocations.every(({ used }) => used);

  function rollWith(chosen: number[]) {
    const moves = bluff(chosen, rollDice(STAKES + chosen.length));
    if (desk.actAll([{ type: "settle" }, ...moves]).ok) setPicks([]);
  }
  function pick(at: number) {
    if (invocations[at]?.used) return rollWith([at]);
    desk.actAll([]);
    setPicks(picks.includes(at) ? picks.filter((other) => other !== at) : [...picks, at]);
  }
  const invocationText = INVOCATION_TEXTS[picks.at(-1) ?? -1];
  const cost = conditions.length
    ? `You still have ${conditions.join()}, and it can hinder any roll to come.`
    : "What you invoked is checked off, whatever the dice did.";
  return (
    <Demo
      desk={desk}
      question="Go back to the study. The letter was not in the cabinet, and now the Captain of the guard blocks the stair. What can you use?"
      staticText="Before rolling, you mention his gambling debts: a rumor, worth a fourth die. It comes up 5, and he stands aside. The rumor is checked off."
      answer={
        invocationText ? (
          <Verdict note={invocationText}>{`${nDice(STAKES + picks.length)} to roll.`}</Verdict>
        ) : (
          <Verdict tone={goal} note={cost}>
            {CAPTAIN[goal]}
          </Verdict>
        )
      }
      hint="Invoke first, then roll."
      button={
        allSpent
          ? { label: "Start again", onClick: () => desk.replay() }
          : { label: `Roll ${nDice(STAKES + picks.length)}`, onClick: () => rollWith(picks) }
      }
    >
      <div class={styles.root}>
        <TokenGroup legend="Invocations" quiet>
          {invocations.map(({ text, used }, at) => (
            <Token pressed={picks.includes(at)} spent={used} onClick={() => pick(at)}>
              {invocationLabel(text)}
            </Token>
          ))}
        </TokenGroup>
        <div class={styles.hand}>
          {invocationText ? (
            <DiceCount count={STAKES + picks.length} gained={picks.length} />
          ) : (
            <Dice
              faces={rolled?.dice ?? []}
              rolled={desk.game !== OPENING && rolled}
              emphasis={(_, die) => (die === rolled?.placed[0] ? "best" : undefined)}
            />
          )}
        </div>
      </div>
    </Demo>
  );
}
