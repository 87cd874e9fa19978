import { DieSlot } from "#islands/kit/dice/DieSlot.tsx";
import { Token } from "#islands/kit/Token.tsx";
import type { Face } from "#rules/dice.ts";
import { faceOn, type Roll, type Stake } from "#rules/six-hours/core.ts";
import { dangerHappens } from "#rules/six-hours/moves/settle.ts";
import { SPOTS } from "#rules/six-hours/spots.ts";
import { readStake, STAKE_NAMES, stakeText } from "#rules/six-hours/stakes.ts";
import { capitalize } from "#rules/words.ts";
import type { DeskProps } from "../props.ts";
import { GOAL_RESULT_LABELS } from "./labels.ts";

interface Props extends DeskProps {
  roll: Roll;
  stake: Stake;
  place: number;
  /** The face that a tap would assign here. */
  offered?: Face;
  onClick?(): void;
}

/** One stake, with the result of its die or a preview for the selected die. */
export function StakeSlot({ desk, roll, stake, place, offered, onClick }: Props) {
  const laid = faceOn(roll.dice, roll.placed[place]);
  const face = offered ?? laid;
  const reading = face && readStake(stake, place, face);
  const means = reading && (place ? reading.means : GOAL_RESULT_LABELS[reading.verdict]);
  const [name, words] = [STAKE_NAMES[place], stakeText(stake)];
  return (
    <DieSlot
      face={laid}
      label={words ? `${name}: ${words}` : name}
      result={
        means &&
        (offered ? `${laid ? "Instead, a" : "With the"} ${offered}: ${means}` : capitalize(means))
      }
      tone={offered ? undefined : reading?.verdict}
      waiting={!!offered}
      spot={SPOTS.stake(place)}
      onClick={onClick}
    >
      {dangerHappens(roll, place) && (
        <Token
          pressed={stake.held}
          label={`Hold for later: the ${name?.toLowerCase()}`}
          onClick={() => desk.act({ type: "hold", stake: place, held: !stake.held })}
        >
          hold for later
        </Token>
      )}
    </DieSlot>
  );
}
