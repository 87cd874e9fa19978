import type { ComponentChildren } from "preact";
import type { World } from "#games.ts";
import { useDiceFlight } from "#islands/kit/dice/dice-flight.tsx";
import { Icon } from "#islands/kit/Icon.tsx";
import { useHydrated } from "#islands/kit/use-hydrated.ts";
import type { DemoDesk } from "./use-demo-desk.ts";
import styles from "./Demo.module.css";

interface Props {
  desk: Pick<DemoDesk<unknown, unknown>, "events" | "refusal">;
  /** Sets the scene, and asks the reader a question. */
  question: string;
  /** The example as prose. It replaces the controls on paper and without JavaScript. */
  staticText: string;
  /** The result of the last tap. Space is reserved for it, and screen readers announce it. */
  answer?: ComponentChildren;
  /** What to tap. */
  hint?: string;
  /** The main button, such as “Roll again”. */
  button?: { label: string; onClick(): void };
  /** Gives the demo that world's dark colours. */
  world?: World;
  children: ComponentChildren;
}

/** The frame round one small interactive example in the book. */
export function Demo({ desk, question, staticText, answer, hint, button, world, children }: Props) {
  const hydrated = useHydrated();
  return (
    <div
      class={styles.root}
      data-part="demo"
      data-world={world}
      data-theme={world && "dark"}
      data-unindexed
      ref={useDiceFlight<HTMLDivElement>(desk.events)}
    >
      <fieldset disabled={!hydrated}>
        <legend class="eyebrow">
          <span class={styles.live}>Try it</span>
          <span class={styles.static} data-part="demo-static">
            Our example
          </span>
        </legend>
        <p class={styles.question}>{question}</p>
        <div class={styles.controls} data-part="demo-controls">
          {children}
        </div>
        <div
          class={`${styles.answer} ${styles.live}`}
          role="status"
          data-reserved={answer !== undefined || undefined}
        >
          {desk.refusal ? <p class={styles.refusal}>{desk.refusal.reason}</p> : answer}
        </div>
        <p class={styles.static} data-part="demo-static">
          {staticText}
        </p>
        {(hint || button) && (
          <div class={`${styles.foot} ${styles.live}`} data-part="demo-foot">
            <p>{hint}</p>
            {button && (
              <button type="button" class="primary" onClick={button.onClick}>
                <Icon name="again" />
                <span>{button.label}</span>
              </button>
            )}
          </div>
        )}
      </fieldset>
    </div>
  );
}
