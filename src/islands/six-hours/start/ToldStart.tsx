import type { Attempt } from "#data/six-hours/start.data.ts";
import { Dice } from "#islands/kit/dice/Die.tsx";
import { Doors, LOADED_DICE, Results, Stakes, type StartProps } from "./parts.tsx";
import styles from "./Start.module.css";

const FAILING = 1;

/** The scene read from top to bottom, with the choices made. It is for paper and no JavaScript. */
export function ToldStart({ script, links }: StartProps) {
  const { suppose, scene, risk, dice, answer, end } = script;
  const attempt = script.attempts[0] as Attempt;
  return (
    <div
      class={`${styles.root} ${styles.told}`}
      data-part="told-start"
      data-world="six-hours"
      data-theme="dark"
      data-unindexed
    >
      <div class={styles.screen}>
        <h2>{scene.title}</h2>
        <p>{scene.text}</p>
        <p class={styles.ask}>{scene.ask}</p>
        <p>{`${suppose} “${attempt.label}”.`}</p>
        <h2>{risk.title}</h2>
        <p>{risk.text}</p>
        <Stakes script={script} attempt={attempt} />
        <h2>{dice.title}</h2>
        <Dice faces={LOADED_DICE} size="l" label="You rolled" />
        <p>{`${dice.text} ${suppose}`}</p>
        <Results attempt={attempt} failing={FAILING} />
        <h2>{answer.title}</h2>
        <p class={styles.ask}>{attempt.stakes[FAILING]?.question}</p>
        <p>{answer.placeholder}</p>
        <h2>{end.title}</h2>
        <p>{end.text}</p>
        <Doors script={script} links={links} />
      </div>
    </div>
  );
}
