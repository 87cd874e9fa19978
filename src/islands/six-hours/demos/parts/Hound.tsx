import type { Verdict } from "#rules/six-hours/roll-tables.ts";
import styles from "./Hound.module.css";

/** A wolfhound: asleep, with one eye open, or baying. */
export const Hound = ({ verdict }: { verdict: Verdict }) => (
  <svg
    class={styles.root}
    data-part="hound"
    viewBox="0 0 100 100"
    aria-hidden="true"
    data-verdict={verdict}
  >
    <path class={styles.jaw} d="M39 76h22q0 14-11 14t-11-14" />
    {[undefined, "matrix(-1 0 0 1 100 0)"].map((mirror) => (
      <g transform={mirror} class={mirror ? undefined : styles.near}>
        <path class={styles.head} d="M50.3 16C35 16 26 27 27 43c1 12 7 18 8 30 1 13 9 17 15.3 17" />
        <path class={styles.muzzle} d="M50.3 44c-5 8-12 22-12 33 0 9 8 11 12 6" />
        <path class={styles.ear} d="M36 20C22 17 11 32 14 56c8 2 16-10 17-22z" />
        <path class={styles.lid} d="M33 43q5 5 11 1" />
        <g class={styles.eye}>
          <path d="M32 42q7-7 13 3q-8 4-13-3" />
          <circle cx="39" cy="42.5" r="2.4" />
        </g>
      </g>
    ))}
    <path class={styles.nose} d="M43 67q7-4 14 0q0 8-7 9q-7-1-7-9M50 76v6" />
    <path class={styles.snore} d="M78 16h7l-7 8h7M88 3h9l-9 10h9" />
  </svg>
);
