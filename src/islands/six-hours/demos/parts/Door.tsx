import type { Verdict } from "#rules/six-hours/roll-tables.ts";
import styles from "./Door.module.css";

const ARCH = "M15 140V50a40 40 0 0 1 80 0v90z";

/** A door onto a lit room: wide open, held on its chain, or barred. */
export const Door = ({ verdict }: { verdict: Verdict }) => (
  <svg
    class={styles.root}
    data-part="door"
    viewBox="0 0 110 156"
    aria-hidden="true"
    data-verdict={verdict}
  >
    <path class={styles.spill} d="M15 140h80l15 16H0z" />
    <path class={styles.light} d={ARCH} />
    <path
      class={styles.room}
      d="M58 140v-44h28v44M55 96h34M63 104h18v12H63zM63 121h18v12H63zM70 95V82h4v13"
    />
    <path class={styles.flame} d="M72 70q5 7 0 10q-5-3 0-10" />
    <g class={styles.leaf}>
      <path d={ARCH} />
      <path class={styles.panels} d="M26 80V52a29 29 0 0 1 58 0v28zM26 98h58v32H26zM55 23v57" />
      <circle cx="86" cy="89" r="3.5" />
    </g>
    <path class={styles.chain} d="M70 76q13 12 26 0" />
    <path class={styles.bar} d="M6 70l98 16v11L6 81zM6 118l98-22v11L6 129z" />
    <path class={styles.frame} d="M12 140V50a43 43 0 0 1 86 0v90" />
  </svg>
);
