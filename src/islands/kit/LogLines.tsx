import type { Line } from "#rules/move.ts";
import { Dice } from "./dice/Die.tsx";
import styles from "./LogLines.module.css";

export const LogLines = ({ lines }: { lines: Line[] }) => (
  <>
    {lines.map(({ text, dice, story }) => (
      <p data-part="log-line" class={story ? `${styles.root} ${styles.narration}` : styles.root}>
        <span dir="auto">{text}</span> {dice && <Dice faces={dice} />}
      </p>
    ))}
  </>
);
