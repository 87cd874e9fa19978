import { useMemo } from "preact/hooks";
import { rollOdds } from "../../../rules/six-hours/roll-odds.ts";
import { AVERTS, STAKES } from "../../../rules/six-hours/roll-tables.ts";
import { diceFor } from "../../../rules/six-hours/roll.ts";
import { percent } from "../../../rules/words.ts";
import { rollDie } from "../../../state/random.ts";
import { Counters } from "../../common/kit/Counters.tsx";
import { IconButton } from "../../common/kit/Icon.tsx";
import { Odds } from "../../common/Odds.tsx";
import { RuleLink } from "../../common/Refused.tsx";
import { Board, Dock } from "../../common/stage/parts.tsx";
import { Throw } from "../../common/Throw.tsx";
import type { OnStep } from "../desk.ts";
import { Invocations, Traits } from "./Extras.tsx";
import { planIn, rollDraft } from "./plan.ts";
import { Progress } from "./Progress.tsx";
import { Stakes } from "./Stakes.tsx";
import "./RollForm.css";

interface Props extends OnStep {
  /** Offers a way out, where there is somewhere to go back to. */
  onBack?(): void;
}

/** A whole roll, prepared on one screen. Each token drops a die into the hand. */
export function RollForm({ desk, onBack, children }: Props) {
  const draft = rollDraft(desk);
  const plan = planIn(draft);
  const count = diceFor(plan);
  const [hindered, helped] = [!!plan.hinder, !!plan.help];
  const odds = useMemo(() => rollOdds(count, { hindered, helped }), [count, hindered, helped]);
  const chances = [
    `${percent(odds.clean)} to win all three stakes`,
    count > STAKES
      ? `${percent(odds.bank)} to have a ${AVERTS}+ left over`
      : `${percent(odds.partial)} to get some of the goal`,
  ];
  return (
    <>
      <Board label="Prepare the roll" class="roll-form">
        <Stakes desk={desk} draft={draft} />
        <Invocations desk={desk} draft={draft} />
        <Progress desk={desk} draft={draft} />
        <Traits desk={desk} draft={draft} />
      </Board>
      <Dock>
        {children}
        <div class="roll-hand">
          {onBack ? (
            <IconButton icon="back" label="Back to the story" onClick={onBack} />
          ) : (
            <span />
          )}
          <Counters label="In your hand" count={count} gained={count - STAKES} most={8} />
          <RuleLink book={desk.book} rule="rolling#stakes">
            Rule
          </RuleLink>
        </div>
        <Throw
          desk={desk}
          form="roll"
          count={count}
          move={(faces) => ({ type: "roll", ...plan, second: plan.second || rollDie(), faces })}
        >
          <Odds>{chances.join(", ")}</Odds>
        </Throw>
      </Dock>
    </>
  );
}
