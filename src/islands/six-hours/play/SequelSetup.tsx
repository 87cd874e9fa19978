import { useEffect, useState } from "preact/hooks";
import type { DraftForm } from "#islands/kit/fields/binding.ts";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { castMembers } from "#rules/six-hours/cast-members.ts";
import type { Game } from "#rules/six-hours/game.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { drawGoal } from "#state/six-hours/random-hero.ts";
import { loadSequel, type Sequel } from "#state/six-hours/sequel.ts";
import { Mask } from "../character/Mask.tsx";
import { SparkField } from "../character/SparkField.tsx";
import { PersonLine } from "./cast/PersonLine.tsx";
import styles from "./Setup.module.css";

interface Props {
  /** The id of the saved game that this one follows. */
  after: string;
  form: DraftForm;
  start(game: Game): void;
}

/** Who and what comes back from an evening that has ended, and the one thing that is new: the goal. */
export function SequelSetup({ after, form, start }: Props) {
  const [sequel, setSequel] = useState<Sequel | null>();
  const [drawnGoal] = useState(() => drawGoal());
  useEffect(() => void loadSequel(after).then(setSequel), [after]);
  if (sequel === undefined) return null;
  if (!sequel)
    return (
      <p class="notice" role="alert">
        A sequel needs an evening that has ended, and that one is not among the finished games in
        this browser.
      </p>
    );
  const { game, succeeds } = sequel;
  const goal = form.text("goal");
  const { Name } = namesOf(game).hero;
  const hero = { ...game.hero, goal: goal.value.trim() || drawnGoal };
  return (
    <section class={styles.option} aria-label="Another ball, a year on">
      <div class={styles.sequelHeading}>
        <Mask name={hero.mask} />
        <h2>Another ball, a year on</h2>
        <p dir="auto">
          {succeeds ? `${succeeds} is dead. This year you are ${Name}.` : `You are ${Name} again.`}
        </p>
      </div>
      <SparkField
        label="What brings you this time?"
        placeholder={drawnGoal}
        suggest={drawGoal}
        {...goal}
      />
      <button type="button" class="primary" onClick={() => start({ ...game, hero })}>
        Go to the ball
      </button>
      {castMembers(game).length > 0 && <p class="eyebrow">Also invited</p>}
      {castMembers(game).map((one) => (
        <PersonLine person={one.isLover ? { ...one, station: "still your Lover" } : one} />
      ))}
      {!!game.threads?.length && (
        <TokenGroup legend="Still hanging">
          {game.threads.map((text) => (
            <Token>{text}</Token>
          ))}
        </TokenGroup>
      )}
      <p class="quiet">
        Sequels are ours, not the designer's. No rule changes: the dice start afresh, and anyone may
        be the Rival.
      </p>
    </section>
  );
}
