import { DieButton } from "#islands/kit/dice/Die.tsx";
import { Verdict } from "#islands/kit/Verdict.tsx";
import { Board, Dock } from "#islands/stage/Board.tsx";
import { MoveButton } from "#islands/stage/controls/MoveButton.tsx";
import { Odds } from "#islands/stage/controls/Odds.tsx";
import { RuleLink } from "#islands/stage/controls/RefusalMessage.tsx";
import { RollButton } from "#islands/stage/controls/RollButton.tsx";
import { ranked } from "#rules/dice.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { thwartOdds } from "#rules/six-hours/roll-odds.ts";
import { percent } from "#rules/words.ts";
import { formFor } from "../forms.ts";
import type { StepProps } from "../props.ts";
import { StepLinks } from "../StepLinks.tsx";
import assignDiceStyles from "./AssignDice.module.css";

/** The Rival's dice, one of which may be rolled again. */
export function Thwart({ desk, children }: StepProps) {
  const { rivalReserve } = desk.game;
  const { rival } = namesOf(desk.game);
  const dice = ranked(rivalReserve);
  const form = formFor(desk, "thwart");
  const die = form.oneOf("die", dice);
  const face = rivalReserve[die.value] ?? 1;
  const { lower, higher } = thwartOdds(face);
  return (
    <>
      <Board label="A thwart" class={`${assignDiceStyles.root} ${assignDiceStyles.alone}`}>
        <div
          class={assignDiceStyles.tray}
          data-part="dice-tray"
          role="group"
          aria-label="The die to reroll"
        >
          {dice.map((at) => (
            <DieButton
              face={rivalReserve[at] ?? 1}
              label="Rival's die"
              size="xl"
              rival
              picked={at === die.value}
              onClick={() => die.onChange(at)}
            />
          ))}
        </div>
        <div class={assignDiceStyles.caption}>
          <Verdict
            tone="good"
            note={`At midnight you must match each of ${rival.name}'s dice. Reroll one, and hope for lower: the new face stands.`}
          >
            {`You thwart ${rival.name}`}
          </Verdict>
          <Odds>{`${percent(lower)} to come up lower, ${percent(higher)} higher`}</Odds>
        </div>
        {children}
        <StepLinks>
          <MoveButton desk={desk} class="plain" form={form.name} move={{ type: "decline" }}>
            Let them lie
          </MoveButton>
          <RuleLink gameId={desk.gameId} rule="rival#thwarting" />
        </StepLinks>
      </Board>
      <Dock>
        <RollButton
          desk={desk}
          form={form.name}
          count={1}
          label={`Reroll the ${face}`}
          move={([face]) => ({ type: "thwart", die: die.value, face })}
        />
      </Dock>
    </>
  );
}
