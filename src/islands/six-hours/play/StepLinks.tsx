import type { ComponentChildren } from "preact";
import styles from "./StepLinks.module.css";

/** The row of links at the bottom of a step: its rarer options and its rule. */
export const StepLinks = ({ children }: { children: ComponentChildren }) => (
  <div class={styles.root}>{children}</div>
);
