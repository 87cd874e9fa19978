import { ranked } from "../../../rules/dice.ts";
import { thwartOdds } from "../../../rules/six-hours/lover-act.ts";
import { named } from "../../../rules/six-hours/voice.ts";
import { percent } from "../../../rules/words.ts";
import { formOn } from "../../common/form.ts";
import { DieButton } from "../../common/kit/Die.tsx";
import { Verdict } from "../../common/kit/Verdict.tsx";
import { MoveButton } from "../../common/MoveButton.tsx";
import { Odds } from "../../common/Odds.tsx";
import { RuleLink } from "../../common/Refused.tsx";
import { Board, Dock } from "../../common/stage/parts.tsx";
import { Throw } from "../../common/Throw.tsx";
import { Asides } from "../Asides.tsx";
import type { OnStep } from "../desk.ts";
import "./Assign.css";

/** The Rival's dice, one of which may be rolled again. */
export function Thwart({ desk, children }: OnStep) {
  const { rivalReserve } = desk.game;
  const dice = ranked(rivalReserve);
  const die = formOn(desk, "thwart").oneOf("die", dice);
  const face = rivalReserve[die.value] ?? 1;
  const { lower, higher } = thwartOdds(face);
  return (
    <>
      <Board label="A thwart" class="assign assign-alone">
        <div class="assign-tray" role="group" aria-label="The die to reroll">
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
        <div class="assign-caption">
          <Verdict
            tone="good"
            note={named(
              "At midnight you must match each of the Rival's dice. Reroll one, and hope for lower: the new face stands.",
              desk.game,
            )}
          >
            {named("You thwart the Rival", desk.game)}
          </Verdict>
        </div>
        <Asides>
          <MoveButton desk={desk} class="plain" form="thwart" move={{ type: "decline" }}>
            Let them lie
          </MoveButton>
          <RuleLink book={desk.book} rule="rival#thwarting" />
        </Asides>
      </Board>
      <Dock>
        {children}
        <Throw
          desk={desk}
          form="thwart"
          count={1}
          label={`Reroll the ${face}`}
          move={([face]) => ({ type: "thwart", die: die.value, face })}
        >
          <Odds>{`${percent(lower)} to come up lower, ${percent(higher)} higher`}</Odds>
        </Throw>
      </Dock>
    </>
  );
}
