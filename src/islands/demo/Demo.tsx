import type { ComponentChildren } from "preact";
import type { World } from "#games.ts";
import { useDiceFlight } from "#islands/kit/dice/dice-flight.tsx";
import { Icon } from "#islands/kit/Icon.tsx";
import { useHydrated } from "#islands/kit/use-hydrated.ts";
import type { DemoDesk } from "./use-demo-desk.ts";
import styles from "./Demo.module.css";

interface Props {
  desk: Pick<DemoDesk<unknown, unknown>, "events" | "refusal">;
  /** The moment of the story, and its question. */
  asks: string;
  /** How it came out in the story. It stands in for the toy on paper and with JavaScript off. */
  told: string;
  /** What the last tap came to. Room is kept for it, and it is read out. */
  answer?: ComponentChildren;
  /** What to tap. */
  hint?: string;
  again?: { label: string; onClick(): void };
  /** Makes the demo a dark window on that world. Without it, it is a card on the page. */
  world?: World;
  children: ComponentChildren;
}

/** The frame round one small toy in the book. */
export function Demo({ desk, asks, told, answer, hint, again, world, children }: Props) {
  const awake = useHydrated();
  return (
    <div
      class={styles.root}
      data-part="demo"
      data-world={world}
      data-theme={world && "dark"}
      data-unindexed
      ref={useDiceFlight<HTMLDivElement>(desk.events)}
    >
      <fieldset disabled={!awake}>
        <legend class="eyebrow">
          <span class={styles.live}>Try it</span>
          <span class={styles.still} data-part="demo-static">
            Our example
          </span>
        </legend>
        <p class={styles.asks}>{asks}</p>
        <div class={styles.toy} data-part="demo-controls">
          {children}
        </div>
        <div
          class={`${styles.answer} ${styles.live}`}
          role="status"
          data-kept={answer !== undefined || undefined}
        >
          {desk.refusal ? <p class={styles.refusal}>{desk.refusal.reason}</p> : answer}
        </div>
        <p class={styles.still} data-part="demo-static">
          {told}
        </p>
        {(hint || again) && (
          <div class={`${styles.foot} ${styles.live}`} data-part="demo-foot">
            <p>{hint}</p>
            {again && (
              <button type="button" class="primary" onClick={again.onClick}>
                <Icon name="again" />
                <span>{again.label}</span>
              </button>
            )}
          </div>
        )}
      </fieldset>
    </div>
  );
}
