import { useMemo } from "preact/hooks";
import { DiceCount } from "#islands/kit/dice/DiceCount.tsx";
import { usePreference } from "#islands/kit/hooks.ts";
import { IconButton } from "#islands/kit/Icon.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { Board, Dock } from "#islands/stage/Board.tsx";
import { Odds } from "#islands/stage/controls/Odds.tsx";
import { RuleButton } from "#islands/stage/controls/RefusalMessage.tsx";
import { RollButton } from "#islands/stage/controls/RollButton.tsx";
import type { Face } from "#rules/dice.ts";
import { diceFor, type RollPlan } from "#rules/six-hours/moves/roll.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { rollOdds } from "#rules/six-hours/roll-odds.ts";
import { DANGER_AVERTED, STAKES } from "#rules/six-hours/roll-tables.ts";
import { percent } from "#rules/words.ts";
import { $realDice } from "#state/preferences.ts";
import { rollDie } from "#state/random.ts";
import type { StepProps } from "../props.ts";
import { InvocationPicker, TraitChoices } from "./InvocationsAndTraits.tsx";
import { ProgressDice } from "./ProgressDice.tsx";
import { planFromDraft, rollDraft, type RollDraft } from "./roll-draft.ts";
import { StakeFields } from "./StakeFields.tsx";
import styles from "./RollForm.module.css";

interface Props extends StepProps {
  /** The act of the Rival's that the roll opposes. */
  against?: Face;
  /** Adds a back button. */
  onBack?(): void;
  /** Offers only the stakes and the traits, for a reader who has not met extra dice yet. */
  basic?: boolean;
}

function Thwarting({ desk, draft: { thwarting, opposing } }: StepProps & { draft: RollDraft }) {
  const { name } = namesOf(desk.game).rival;
  function toggle() {
    thwarting.onChange(!thwarting.value);
    if (opposing.value) opposing.onChange(0);
  }
  return (
    <TokenGroup legend="My goal also">
      <Token pressed={thwarting.value} onClick={toggle}>
        {opposing.value ? `opposes ${name}'s act` : `thwarts ${name}`}
      </Token>
    </TokenGroup>
  );
}

/** The form that prepares a roll: its stakes, extra dice and traits. */
export function RollForm({ desk, against, onBack, basic, children }: Props) {
  const draft = rollDraft(desk, against);
  const drafted = planFromDraft(draft);
  const { goal, danger, second, hinder, help } = drafted;
  const plan: RollPlan = basic ? { goal, danger, second, hinder, help } : drafted;
  const count = diceFor(plan);
  const realDice = usePreference($realDice);
  const [hindered, helped] = [!!plan.hinder, !!plan.help];
  const odds = useMemo(() => rollOdds(count, { hindered, helped }), [count, hindered, helped]);
  const chances = [
    `${percent(odds.clean)} to win all three stakes`,
    count > STAKES
      ? `${percent(odds.bank)} to have a ${DANGER_AVERTED}+ left over`
      : `${percent(odds.partial)} to get some of the goal`,
  ];
  return (
    <>
      <Board label="Prepare the roll" class={styles.form}>
        <StakeFields desk={desk} draft={draft} />
        {!basic && <InvocationPicker desk={desk} draft={draft} />}
        <div class={styles.groups}>
          {!basic && <ProgressDice desk={desk} draft={draft} />}
          {!basic && <Thwarting desk={desk} draft={draft} />}
          <TraitChoices desk={desk} draft={draft} />
        </div>
        {children}
        <div class={styles.hand} data-real-dice={realDice || undefined}>
          <DiceCount label="In your hand" count={count} gained={count - STAKES} most={5} />
          <Odds>{chances.join(", ")}</Odds>
          <RuleButton gameId={desk.gameId} rule="rolling#stakes" />
        </div>
      </Board>
      <Dock>
        <RollButton
          desk={desk}
          form={draft.form}
          count={count}
          move={(faces) => ({ type: "roll", ...plan, second: plan.second || rollDie(), faces })}
          before={onBack && <IconButton icon="back" label="Back to the story" onClick={onBack} />}
        />
      </Dock>
    </>
  );
}
