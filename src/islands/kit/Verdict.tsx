import type { Tone } from "./dice/DieSlot.tsx";
import styles from "./Verdict.module.css";

interface Props {
  children: string;
  tone?: Tone;
  /** A quieter line under it. */
  note?: string;
}

/** What came of it, in the largest words on screen. */
export const Verdict = ({ children, tone, note }: Props) => (
  <div class={styles.root} key={children} data-tone={tone}>
    <p dir="auto">{children}</p>
    {note && <p dir="auto">{note}</p>}
  </div>
);
