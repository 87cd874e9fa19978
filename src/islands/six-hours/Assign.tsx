import { useState } from "preact/hooks";
import { ranked } from "../../rules/dice.ts";
import { rerollDue, type RollMove } from "../../rules/six-hours/roll.ts";
import { choseToFail, happens, leftOver } from "../../rules/six-hours/settle.ts";
import { readStake, rerolled, STAKE_NAMES, stakeText } from "../../rules/six-hours/stakes.ts";
import { faceOn, type Roll, type Table } from "../../rules/six-hours/table.ts";
import type { Desk } from "../../state/desk.ts";
import { Dice } from "../common/Die.tsx";
import { Check, Group, More } from "../common/Fields.tsx";
import { MoveButton } from "../common/MoveButton.tsx";
import { DieButton, Place } from "../common/Place.tsx";
import { useActing } from "../common/Refused.tsx";
import { Throw } from "../common/Throw.tsx";

/** Dice on the table: any rerolls first, then the stakes and the swap. */
export function Assign({ desk, roll }: { desk: Desk<Table, RollMove>; roll: Roll }) {
  const [picked, pick] = useState<number | null>(null);
  const { act, refusal } = useActing(desk);
  const { reserve } = desk.game;
  const due = rerollDue(roll);
  if (due)
    return (
      <div class="stack" key={due}>
        <p class="big">
          <Dice faces={roll.dice} />
        </p>
        <p>
          <b>{roll[due]}</b> {due}s: reroll the {roll.dice[rerolled(roll.dice, due, 1).at]} and keep
          the {due === "help" ? "higher" : "lower"} face.
        </p>
        <Throw
          desk={desk}
          form="reroll"
          count={1}
          label="Reroll it"
          move={([face]) => ({ type: "reroll", face })}
        />
      </div>
    );

  const play = (move: RollMove) => act(move).ok && pick(null);
  const spare = leftOver(roll);
  const complete = !roll.placed.includes(null);
  return (
    <>
      <Group legend="Tap a die, then tap its stake">
        {roll.dice.map((face, die) => (
          <span class={roll.placed.includes(die) ? "laid" : undefined}>
            <DieButton
              face={face}
              label={roll.placed.includes(die) ? "Placed die" : "Rolled die"}
              picked={picked === die}
              onClick={() => pick(picked === die ? null : die)}
            />
          </span>
        ))}
        <MoveButton desk={desk} class="plain" move={{ type: "place-best" }}>
          Place for me
        </MoveButton>
      </Group>
      <div class="stack tight" aria-live="polite">
        {roll.stakes.map((stake, place) => {
          const face = faceOn(roll.dice, roll.placed[place] ?? picked);
          const reading = face && readStake(stake, place, face);
          const laid = faceOn(roll.dice, roll.placed[place]);
          return (
            <Place
              face={laid}
              verdict={laid && reading?.verdict}
              onClick={() => play({ type: "place", stake: place, die: picked })}
            >
              <b>{STAKE_NAMES[place]}</b> {stakeText(stake)}
              <small>
                {reading
                  ? `${laid ? "" : `a ${face} here: `}${reading.means}`
                  : "waiting for a die"}
              </small>
            </Place>
          );
        })}
      </div>
      {roll.stakes.map(
        ({ held }, stake) =>
          happens(roll, stake) && (
            <Check
              label={`Hold back the ${STAKE_NAMES[stake]?.toLowerCase()} for later`}
              value={held}
              onChange={(held) => act({ type: "hold", stake, held })}
            />
          ),
      )}
      {desk.check({ type: "swap", die: 0, reserve: 0 }).ok && (
        <Group legend="You may swap: tap a rolled die, then one from your reserve">
          {ranked(reserve).map((at, order, all) => {
            const face = reserve[at];
            return (
              face &&
              face !== reserve[all[order - 1] ?? -1] && (
                <DieButton
                  face={face}
                  label="Swap for reserve die"
                  onClick={() => play({ type: "swap", die: picked ?? -1, reserve: at })}
                />
              )
            );
          })}
        </Group>
      )}
      {refusal}
      <More summary="Read a danger on the goal's bands">
        {roll.stakes.map(
          ({ onGoalBands }, stake) =>
            stake > 0 && (
              <Check
                label={`${STAKE_NAMES[stake]} on the goal's bands`}
                value={onGoalBands}
                onChange={(onGoalBands) => act({ type: "read", stake, onGoalBands })}
              />
            ),
        )}
      </More>
      <div class="row">
        <MoveButton desk={desk} class="primary" move={{ type: "settle" }}>
          Settle the roll
        </MoveButton>
        {complete && (
          <p>
            {spare.length > 0 && (
              <>
                To the reserve: <Dice faces={spare} />{" "}
              </>
            )}
            {choseToFail(roll) && "You are failing a danger by choice, which earns an Invocation."}
          </p>
        )}
      </div>
    </>
  );
}
