import type { Tone } from "./dice/DieSlot.tsx";
import styles from "./Verdict.module.css";

interface Props {
  children: string;
  tone?: Tone;
  /** A quieter line under it. */
  note?: string;
}

/** The result of a roll or a move, in large type. */
export const Verdict = ({ children, tone, note }: Props) => (
  <div class={styles.root} key={children} data-tone={tone}>
    <p dir="auto">{children}</p>
    {note && <p dir="auto">{note}</p>}
  </div>
);
