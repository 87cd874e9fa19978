import type { ComponentChildren } from "preact";
import { SPOTS } from "../../../rules/six-hours/spots.ts";
import { dieToReroll, type Reroll as Kind } from "../../../rules/six-hours/stakes.ts";
import type { Roll } from "../../../rules/six-hours/table.ts";
import { capital } from "../../../rules/words.ts";
import { Dice } from "../../common/kit/Die.tsx";
import { Verdict } from "../../common/kit/Verdict.tsx";
import { RuleLink } from "../../common/Refused.tsx";
import { Board, Dock } from "../../common/stage/parts.tsx";
import { Throw } from "../../common/Throw.tsx";
import type { OnDesk } from "../desk.ts";

interface Props extends OnDesk {
  roll: Roll;
  kind: Kind;
  children?: ComponentChildren;
}

/** The dice have landed, and something about the hero has a say in one of them. */
export function Reroll({ desk, roll, kind, children }: Props) {
  const target = dieToReroll(roll.dice, kind);
  const [which, kept] = kind === "help" ? ["lowest", "higher"] : ["highest", "lower"];
  return (
    <>
      <Board label="A reroll" class="assign">
        <div class="assign-tray">
          <Dice
            label="You rolled"
            faces={roll.dice}
            size="xl"
            spot={SPOTS.hand}
            rolled={desk.events.length > 0 && desk.events}
            mood={(_, at) => (at === target ? "best" : undefined)}
          />
        </div>
        <div class="assign-caption">
          <Verdict
            tone={kind === "help" ? "good" : "bad"}
            note={`Roll the ${which} die again, and keep the ${kept} face.`}
          >
            {capital(`${roll[kind]} ${kind}s`)}
          </Verdict>
        </div>
        {children}
      </Board>
      <Dock>
        <Throw
          desk={desk}
          form="reroll"
          count={1}
          label={`Reroll the ${roll.dice[target]}`}
          move={([face]) => ({ type: "reroll", face })}
        >
          <RuleLink book={desk.book} rule="rolling#hinder-and-help" />
        </Throw>
      </Dock>
    </>
  );
}
