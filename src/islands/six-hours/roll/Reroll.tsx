import type { Happening } from "../../../rules/move.ts";
import { SPOTS } from "../../../rules/six-hours/spots.ts";
import { dieToReroll, type Reroll as Kind } from "../../../rules/six-hours/stakes.ts";
import type { Roll } from "../../../rules/six-hours/table.ts";
import { capital } from "../../../rules/words.ts";
import { Die } from "../../common/kit/Die.tsx";
import { Verdict } from "../../common/kit/Verdict.tsx";
import { RuleLink } from "../../common/Refused.tsx";
import { Board, Dock } from "../../common/stage/parts.tsx";
import { Throw } from "../../common/Throw.tsx";
import { happened, type OnStep } from "../desk.ts";
import { StakePlace } from "./StakePlace.tsx";

/** The `rolled` of a die in the hand: all of them tumble as they are thrown, and one as it is rerolled. */
export function tumbles(events: Happening[], die: number): Happening[] | false {
  const thrown = events.some((event) => event.type === "dice" && event.from === SPOTS.cup);
  return thrown && (happened(events, "reroll")?.die ?? die) === die && events;
}

interface Props extends OnStep {
  roll: Roll;
  kind: Kind;
}

/** The dice have landed, and something about the hero has a say in one of them. */
export function Reroll({ desk, roll, kind, children }: Props) {
  const target = dieToReroll(roll.dice, kind);
  const [which, kept] = kind === "help" ? ["lowest", "higher"] : ["highest", "lower"];
  return (
    <>
      <Board label="A reroll" class="assign">
        <div
          class="assign-tray"
          role="img"
          aria-label={`You rolled: ${roll.dice.join(" ")}`}
          data-spot={SPOTS.hand}
        >
          {roll.dice.map((face, die) => (
            <span class="assign-die">
              <Die
                face={face}
                rolled={tumbles(desk.events, die)}
                mood={die === target ? "best" : undefined}
              />
            </span>
          ))}
        </div>
        <div class="assign-caption">
          <Verdict
            tone={kind === "help" ? "good" : "bad"}
            note={`Roll the ${which} again, and keep the ${kept} face.`}
          >
            {capital(`${roll[kind]} ${kind}s`)}
          </Verdict>
        </div>
        <div class="assign-stakes">
          {roll.stakes.map((stake, place) => (
            <StakePlace desk={desk} roll={roll} stake={stake} place={place} />
          ))}
        </div>
      </Board>
      <Dock>
        {children}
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
