import type { ComponentChildren } from "preact";
import styles from "./StepLinks.module.css";

/** The foot of a step: its rarer options and its rule, as quiet links. */
export const StepLinks = ({ children }: { children: ComponentChildren }) => (
  <div class={styles.root}>{children}</div>
);
