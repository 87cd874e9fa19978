import { Die } from "#islands/kit/dice/Die.tsx";
import { Verdict } from "#islands/kit/Verdict.tsx";
import { Board, Dock } from "#islands/stage/Board.tsx";
import { RuleButton } from "#islands/stage/controls/RefusalMessage.tsx";
import { RollButton } from "#islands/stage/controls/RollButton.tsx";
import type { Happening } from "#rules/move.ts";
import type { Roll } from "#rules/six-hours/core.ts";
import { SPOTS } from "#rules/six-hours/spots.ts";
import { dieToReroll, type Reroll as Kind } from "#rules/six-hours/stakes.ts";
import { capitalize } from "#rules/words.ts";
import { formFor } from "../forms.ts";
import { findEvent, type StepProps } from "../props.ts";
import { StakeSlot } from "./StakeSlot.tsx";
import assignDiceStyles from "./AssignDice.module.css";

/**
 * A die's `rolled` prop. Every die is animated after a roll, but only the rerolled one after a
 * reroll.
 */
export function tumbles(events: Happening[], die: number): Happening[] | false {
  const thrown = events.some((event) => event.type === "dice" && event.from === SPOTS.cup);
  return thrown && (findEvent(events, "reroll")?.die ?? die) === die && events;
}

interface Props extends StepProps {
  roll: Roll;
  kind: Kind;
}

/** The reroll step: a trait hinders or helps, so one die is rolled again. */
export function Reroll({ desk, roll, kind, children }: Props) {
  const target = dieToReroll(roll.dice, kind);
  const [which, kept] = kind === "help" ? ["lowest", "higher"] : ["highest", "lower"];
  return (
    <>
      <Board label="A reroll" class={assignDiceStyles.root}>
        <div
          class={assignDiceStyles.tray}
          data-part="dice-tray"
          role="img"
          aria-label={`You rolled: ${roll.dice.join(" ")}`}
          data-spot={SPOTS.hand}
        >
          {roll.dice.map((face, die) => (
            <span class={assignDiceStyles.die}>
              <Die
                face={face}
                rolled={tumbles(desk.events, die)}
                emphasis={die === target ? "best" : undefined}
              />
            </span>
          ))}
        </div>
        <div class={assignDiceStyles.caption}>
          <Verdict
            tone={kind === "help" ? "good" : "bad"}
            note={`Roll the ${which} again, and keep the ${kept} face.`}
          >
            {capitalize(`${roll[kind]} ${kind}s`)}
          </Verdict>
        </div>
        <div class={assignDiceStyles.stakes}>
          {roll.stakes.map((stake, place) => (
            <StakeSlot desk={desk} roll={roll} stake={stake} place={place} />
          ))}
        </div>
        {children}
      </Board>
      <Dock>
        <RollButton
          desk={desk}
          form={formFor(desk, "reroll", kind + roll.dice.join("")).name}
          count={1}
          label={`Reroll the ${roll.dice[target]}`}
          move={([face]) => ({ type: "reroll", face })}
          before={<RuleButton gameId={desk.gameId} rule="rolling#hinder-and-help" />}
        />
      </Dock>
    </>
  );
}
