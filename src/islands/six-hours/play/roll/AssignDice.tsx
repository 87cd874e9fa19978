import { useState } from "preact/hooks";
import { DieButton } from "#islands/kit/dice/Die.tsx";
import { Board, Dock, DockRow } from "#islands/stage/Board.tsx";
import { MoveButton } from "#islands/stage/controls/MoveButton.tsx";
import { RuleButton } from "#islands/stage/controls/RefusalMessage.tsx";
import { ranked } from "#rules/dice.ts";
import { faceOn, type Roll } from "#rules/six-hours/core.ts";
import { rerollDue } from "#rules/six-hours/moves/roll.ts";
import { choseToFail, leftOver, thwarts } from "#rules/six-hours/moves/settle.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { SPOTS } from "#rules/six-hours/spots.ts";
import { DieGap } from "../DieGap.tsx";
import { formFor } from "../forms.ts";
import { findEvent, type StepProps } from "../props.ts";
import { AssignOptions } from "./AssignOptions.tsx";
import { Reroll, tumbles } from "./Reroll.tsx";
import { StakeSlot } from "./StakeSlot.tsx";
import styles from "./AssignDice.module.css";

interface Props extends StepProps {
  roll: Roll;
}

function captionOf({ desk: { game, events }, roll }: Props): string {
  const reroll = findEvent(events, "reroll");
  if (reroll) return `The ${reroll.old} came up ${reroll.face}, so the ${reroll.kept} stays.`;
  const banking = roll.dice.length > roll.stakes.length;
  if (roll.placed.includes(null))
    return banking ? "What you leave here is banked for midnight." : "Each stake takes one die.";
  return [
    leftOver(roll).length
      ? "The rest is banked for midnight."
      : "Tap a stake to take its die back.",
    thwarts(game, roll) && `You thwart ${namesOf(game).rival.name}.`,
    choseToFail(roll) && "Failing by choice earns an Invocation.",
  ]
    .filter(Boolean)
    .join(" ");
}

function Placing({ desk, roll, children }: Props) {
  const [chosen, choose] = useState<number | null>(null);
  const hand = ranked(roll.dice).filter((die) => !roll.placed.includes(die));
  const picked = hand.find((die) => die === chosen);
  // The best die is selected by default, so that an empty stake takes one tap.
  const held = picked ?? (roll.placed.includes(null) ? hand[0] : undefined);
  const dieFor = (place: number) => (roll.placed[place] === null ? held : picked);
  const settled = desk.check({ type: "settle" });
  const decidesAct = settled.ok && findEvent(settled.events, "opposed");
  function placeOn(stake: number) {
    desk.act({ type: "place", stake, die: dieFor(stake) ?? null });
    choose(null);
  }
  return (
    <>
      <Board label="Give each stake a die" class={styles.root}>
        <div
          class={styles.tray}
          data-part="dice-tray"
          role="group"
          aria-label="The dice"
          data-spot={SPOTS.hand}
        >
          {roll.dice.map((face, die) =>
            !hand.includes(die) ? (
              <DieGap key={die} size="xl" />
            ) : (
              <DieButton
                key={die}
                face={face}
                label="Rolled die"
                size="xl"
                picked={die === held}
                rolled={tumbles(desk.events, die)}
                onClick={() => choose(die === picked ? null : die)}
              />
            ),
          )}
        </div>
        <p class={`${styles.caption} quiet`}>{captionOf({ desk, roll })}</p>
        <div class={styles.stakes} aria-live="polite">
          {roll.stakes.map((stake, place) => (
            <StakeSlot
              desk={desk}
              roll={roll}
              stake={stake}
              place={place}
              offered={faceOn(roll.dice, dieFor(place))}
              onClick={() => placeOn(place)}
            />
          ))}
        </div>
        {children}
        <AssignOptions desk={desk} roll={roll} />
      </Board>
      <Dock>
        <DockRow>
          <RuleButton gameId={desk.gameId} rule="rolling#assigning" />
          <MoveButton desk={desk} move={{ type: "place-best" }}>
            Place for me
          </MoveButton>
          <MoveButton
            desk={desk}
            class="primary"
            form={decidesAct ? formFor(desk, "rival").name : undefined}
            move={{ type: "settle" }}
          >
            So be it
          </MoveButton>
        </DockRow>
      </Dock>
    </>
  );
}

/** The steps after a roll: any rerolls first, then assigning dice to the stakes. */
export function AssignDice(props: Props) {
  const due = rerollDue(props.roll);
  return due ? <Reroll key={due} kind={due} {...props} /> : <Placing {...props} />;
}
