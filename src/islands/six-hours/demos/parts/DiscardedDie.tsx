import { Die } from "#islands/kit/dice/Die.tsx";
import type { Face } from "#rules/dice.ts";
import styles from "./DiscardedDie.module.css";

/** A face that was thrown away, small and struck through. Without one, it keeps the space. */
export const DiscardedDie = ({ face, rival }: { face?: Face; rival?: boolean }) => (
  <span class={styles.root}>{face && <Die face={face} rival={rival} rolled={face} />}</span>
);
