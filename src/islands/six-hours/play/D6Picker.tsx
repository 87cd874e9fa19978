import { Die } from "#islands/kit/dice/Die.tsx";
import { FACES, lookUp, type D6List, type Face } from "#rules/dice.ts";
import styles from "./D6Picker.module.css";

interface Props {
  legend: string;
  list: D6List;
  picked?: Face | null;
  crossed?: Face[];
  onPick(face: Face): void;
}

/** A d6 table to choose from. Tapping a face is also how a real die is entered. */
export const D6Picker = ({ legend, list, picked, crossed = [], onPick }: Props) => (
  <div class={styles.root} role="group" aria-label={legend}>
    {FACES.map((face) => (
      <button
        type="button"
        aria-pressed={picked === undefined ? undefined : picked === face}
        onClick={() => onPick(face)}
      >
        <Die face={face} emphasis={picked === face ? "best" : undefined} />
        {crossed.includes(face) ? <s>{lookUp(list, face)}</s> : <span>{lookUp(list, face)}</span>}
        {crossed.includes(face) && <span class="sr-only">, crossed off</span>}
      </button>
    ))}
  </div>
);
