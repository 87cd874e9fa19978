import { useState } from "preact/hooks";
import { Die } from "#islands/kit/dice/Die.tsx";
import { Board, Dock } from "#islands/stage/Board.tsx";
import { RuleButton, RuleLink, useMoves } from "#islands/stage/controls/RefusalMessage.tsx";
import { RollButton } from "#islands/stage/controls/RollButton.tsx";
import { lookUp, type Face } from "#rules/dice.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { EVENTS } from "#rules/six-hours/tables.ts";
import { arrivalQuestion } from "#state/six-hours/sparks/fixed-questions.ts";
import { Mask } from "../../character/Mask.tsx";
import { D6Picker } from "../D6Picker.tsx";
import { formFor } from "../forms.ts";
import { WritingField } from "../journal/WritingField.tsx";
import type { StepProps, StoryDeskProps } from "../props.ts";
import { HourHeading, StepHeading } from "./StepHeading.tsx";
import { useScrollToTop } from "./use-scroll-to-top.ts";
import styles from "./EventStep.module.css";

function Opening({ desk, again }: StoryDeskProps & { again: Face | null }) {
  const { game } = desk;
  const rule = <RuleLink gameId={desk.gameId} rule="hours#repeats" />;
  if (again)
    return (
      <StepHeading
        picture={<Die face={again} size="xl" />}
        title={`Someone ${lookUp(EVENTS, again)}`}
      >
        <p>Even so, the hour crosses off something new. {rule}</p>
      </StepHeading>
    );
  if (game.event)
    return (
      <StepHeading
        picture={<Die face={game.event} size="xl" rolled />}
        title="Not for the first time"
      >
        <p>
          <span>{`Someone ${lookUp(EVENTS, game.event)}. Take that again, or tap another.`}</span>{" "}
          {rule}
        </p>
      </StepHeading>
    );
  if (game.crossed.length) return <HourHeading desk={desk} />;
  const { reputation, quality, flaw } = game.hero;
  return (
    <StepHeading picture={<Mask name={game.hero.mask} />} title={namesOf(game).hero.Name}>
      <p dir="auto">{[reputation, quality, flaw].filter(Boolean).join(" † ")}</p>
      <p dir="auto">{`Your goal: ${game.hero.goal}`}</p>
    </StepHeading>
  );
}

export function EventStep({ desk, children }: StoryDeskProps & StepProps) {
  const { crossed, event: repeat } = desk.game;
  const { act, refusal } = useMoves(desk);
  /** An event that is to be played again, while the player says which to cross off for it. */
  const [again, setAgain] = useState<Face | null>(null);
  useScrollToTop([again]);
  function pick(face: Face) {
    const move = { type: "pick-event", event: again ?? face, cross: face } as const;
    if (again || desk.check(move).ok) act(move, { form: formFor(desk, "event").name });
    else setAgain(face);
  }
  const legend = again ? "Tap the one to cross off" : "Someone…";
  return (
    <>
      <Board label="The hour begins" class={styles.root}>
        <Opening desk={desk} again={again} />
        <p class="eyebrow" aria-live="polite">
          {legend}
        </p>
        <D6Picker legend={legend} list={EVENTS} crossed={crossed} onPick={pick} />
        {refusal}
        <WritingField
          desk={desk}
          placeholder="Write it, if you like"
          question={crossed.length ? undefined : arrivalQuestion(desk.game)}
        />
        {children}
      </Board>
      <Dock>
        {again || repeat ? (
          <button
            type="button"
            class={again ? undefined : "primary"}
            onClick={() => setAgain(again ? null : repeat)}
          >
            {again ? "Choose another event" : "Take it again"}
          </button>
        ) : (
          <RollButton
            desk={desk}
            form={formFor(desk, "event").name}
            count={1}
            label="Roll the event"
            move={([face]) => ({ type: "roll-event", face })}
            before={<RuleButton gameId={desk.gameId} rule="hours#events" />}
          />
        )}
      </Dock>
    </>
  );
}
