import type { GuestDetails } from "#rules/six-hours/cast.ts";
import styles from "./WantAndSecret.module.css";

/** What someone wants and what they hide, where either is known. */
export function WantAndSecret({ details: { want, secret } }: { details: Partial<GuestDetails> }) {
  const known = Object.entries({ Wants: want, Secret: secret }).filter(([, text]) => text);
  if (!known.length) return null;
  return (
    <dl class={styles.root}>
      {known.map(([label, text]) => (
        <>
          <dt class="eyebrow">{label}</dt>
          <dd dir="auto">{text}</dd>
        </>
      ))}
    </dl>
  );
}
