import { useState } from "preact/hooks";
import { lookUp, type Face } from "../../../../rules/dice.ts";
import { describeHero } from "../../../../rules/six-hours/describe.ts";
import { EVENTS } from "../../../../rules/six-hours/tables.ts";
import { voices } from "../../../../rules/six-hours/voice.ts";
import { ruleUrl } from "../../../../site.ts";
import { Die } from "../../../common/kit/Die.tsx";
import { RuleLink, useActing } from "../../../common/Refused.tsx";
import { Board, Dock, DockRow } from "../../../common/stage/parts.tsx";
import { Throw } from "../../../common/Throw.tsx";
import type { OnStage, OnStep } from "../../desk.ts";
import { Mask } from "../../Mask.tsx";
import { SixOf } from "../../SixOf.tsx";
import { Writing } from "../story/Tale.tsx";
import { useTopOfStep } from "../top-of-step.ts";
import { Head, Striking } from "./Head.tsx";

function Opening({ desk, again }: OnStage & { again: Face | null }) {
  const { game } = desk;
  if (again)
    return (
      <Head picture={<Die face={again} size="xl" />} title={`Someone ${lookUp(EVENTS, again)}`}>
        <p>Even so, the hour crosses off something new.</p>
      </Head>
    );
  if (game.event)
    return (
      <Head picture={<Die face={game.event} size="xl" rolled />} title="Not for the first time">
        <p>{`Someone ${lookUp(EVENTS, game.event)}. Take that again, or tap another.`}</p>
      </Head>
    );
  if (game.crossed.length) return <Striking desk={desk} />;
  return (
    <Head picture={<Mask name={game.hero.mask} />} title={voices(game).hero.Name}>
      <p dir="auto">{describeHero(game)}</p>
    </Head>
  );
}

export function EventStep({ desk, children }: OnStage & OnStep) {
  const { crossed, event: repeat } = desk.game;
  const { act, refusal } = useActing(desk);
  /** An event that is to be played again, while the player says which to cross off for it. */
  const [again, setAgain] = useState<Face | null>(null);
  useTopOfStep([again]);
  function pick(face: Face) {
    const move = { type: "pick-event", event: again ?? face, cross: face } as const;
    if (again || desk.check(move).ok) act(move, { form: "event" });
    else setAgain(face);
  }
  const legend = again ? "Tap the one to cross off" : "Someone…";
  return (
    <>
      <Board label="The hour begins">
        <Opening desk={desk} again={again} />
        <p class="eyebrow" aria-live="polite">
          {legend}
        </p>
        <SixOf legend={legend} list={EVENTS} crossed={crossed} onPick={pick} />
        {refusal}
        <Writing desk={desk} placeholder="Set the scene, if you like" />
      </Board>
      <Dock>
        {children}
        {again || repeat ? (
          <DockRow>
            <a class="button" href={ruleUrl(desk.book, "hours#repeats")} data-rule>
              Read the rule
            </a>
            <button
              type="button"
              class={again ? undefined : "primary"}
              onClick={() => setAgain(again ? null : repeat)}
            >
              {again ? "Choose another event" : "Take it again"}
            </button>
          </DockRow>
        ) : (
          <Throw
            desk={desk}
            form="event"
            count={1}
            label="Roll the event"
            move={([face]) => ({ type: "roll-event", face })}
          >
            <RuleLink book={desk.book} rule="hours#events" />
          </Throw>
        )}
      </Dock>
    </>
  );
}
