import { Dice } from "#islands/kit/dice/Die.tsx";
import type { Face } from "#rules/dice.ts";
import { SPOTS } from "#rules/six-hours/spots.ts";
import styles from "./Purse.module.css";

/** The reserve, as a velvet purse. */
export const Purse = ({ faces }: { faces: Face[] }) => (
  <div class={styles.root} data-part="purse">
    <svg viewBox="0 0 110 100" aria-hidden="true">
      <path d="M41 24L31 5q8 5 14-1q10 7 20 0q6 6 14 1L69 24q32 14 33 48q0 25-47 25T8 72q1-34 33-48" />
      <path class={styles.cord} d="M39 24q16 5 32 0q14-2 18 12m-18-12q20-8 26 2" />
    </svg>
    <Dice label="Your reserve" faces={faces} size="m" spot={SPOTS.reserve} />
  </div>
);
