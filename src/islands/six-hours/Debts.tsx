import type { ComponentChildren } from "preact";
import { NEW_INVOCATIONS } from "../../../content/six-hours/sparks/blanks.ts";
import { ranked } from "../../rules/dice.ts";
import { thwartOdds } from "../../rules/six-hours/lover-act.ts";
import { named } from "../../rules/six-hours/voice.ts";
import { percent } from "../../rules/words.ts";
import { suggest } from "../../state/six-hours/suggest.ts";
import { formOn } from "../common/form.ts";
import { DieButton } from "../common/kit/Die.tsx";
import { Token, Tokens } from "../common/kit/Token.tsx";
import { Verdict } from "../common/kit/Verdict.tsx";
import { MoveButton } from "../common/MoveButton.tsx";
import { Odds } from "../common/Odds.tsx";
import { RuleLink } from "../common/Refused.tsx";
import { Board, Dock, DockRow } from "../common/stage/parts.tsx";
import { Throw } from "../common/Throw.tsx";
import { Blank } from "./Blank.tsx";
import type { OnDesk } from "./desk.ts";
import { invocationWord } from "./wording.ts";
import "./Assign.css";

type Props = OnDesk & { children?: ComponentChildren };

/** An Invocation is owed. Its children, if any, stand at its head and say why. */
export function Refresh({ desk, children }: Props) {
  const { invocations } = desk.game;
  const text = formOn(desk, "refresh").text("text");
  const write = { type: "write-invocation", text: text.value } as const;
  const anyUsed = invocations.some(({ used }) => used);
  return (
    <>
      <Board label="An Invocation returns">
        {children}
        {anyUsed && (
          <Tokens legend="Take back an Invocation">
            {invocations.map(
              ({ text, used }, invocation) =>
                used && (
                  <Token
                    label={`Restore ${invocationWord(text)}`}
                    onClick={() => desk.act({ type: "restore", invocation })}
                  >
                    {invocationWord(text)}
                  </Token>
                ),
            )}
          </Tokens>
        )}
        <Blank
          label={anyUsed ? "Or write a new one" : "Write a new Invocation"}
          placeholder="something you can call on for a die"
          suggest={(not) =>
            suggest(NEW_INVOCATIONS, desk.game, {
              not: [not, ...invocations.map(({ text }) => text)].join(),
            })
          }
          onEnter={() => desk.act(write, { form: "refresh" })}
          {...text}
        />
        <div class="assign-options">
          <RuleLink book={desk.book} rule="extra-dice#refreshing" />
        </div>
      </Board>
      <Dock>
        <DockRow>
          <MoveButton desk={desk} move={{ type: "decline" }}>
            Let it pass
          </MoveButton>
          <MoveButton desk={desk} class="primary" form="refresh" move={write}>
            Write it in
          </MoveButton>
        </DockRow>
      </Dock>
    </>
  );
}

export function Thwart({ desk, children }: Props) {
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
              "These are the Rival's dice, which you must match at midnight. Reroll one, and hope for lower: the new face stands.",
              desk.game,
            )}
          >
            {named("You thwart the Rival", desk.game)}
          </Verdict>
        </div>
        {children}
        <div class="assign-options">
          <MoveButton desk={desk} class="plain" form="thwart" move={{ type: "decline" }}>
            Let them lie
          </MoveButton>
          <RuleLink book={desk.book} rule="rival#thwarting" />
        </div>
      </Board>
      <Dock>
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
