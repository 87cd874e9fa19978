import type { ComponentChildren } from "preact";
import { usePreference } from "#islands/kit/hooks.ts";
import { $hideOdds } from "#state/preferences.ts";
import styles from "./Odds.module.css";

/** The odds of a decision. One switch in the stage's menu hides them everywhere. */
export function Odds({ children }: { children: ComponentChildren }) {
  const hidden = usePreference($hideOdds);
  return (
    <p class={styles.root} data-part="odds" aria-live="polite">
      {!hidden && children}
    </p>
  );
}
