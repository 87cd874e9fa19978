import { range } from "#rules/dice.ts";
import { nDice } from "#rules/words.ts";
import type { Size } from "./Die.tsx";
import styles from "./DiceCount.module.css";

/** A die without pips. */
export const BlankDie = ({ state }: { state?: "gained" | "lost" }) => (
  <span class={styles.die} data-part="blank-die" data-state={state} />
);

interface Props {
  count: number;
  /** How many of them are new, and highlighted. */
  gained?: number;
  /** How many more were just removed, and are drawn as outlines. */
  lost?: number;
  /** Past this many, one die and a number stand for them all. */
  most?: number;
  size?: Size;
  spot?: string;
  /** Read out before the number. */
  label?: string;
}

/** Dice whose faces do not matter yet: a pool, a stake, an entry's value. */
export function DiceCount({ count, gained = 0, lost = 0, most = 12, size, spot, label }: Props) {
  const state = (nth: number) =>
    nth > count ? "lost" : nth > count - gained ? "gained" : undefined;
  return (
    <span
      class={styles.root}
      data-part="dice-count"
      role="img"
      aria-label={label ? `${label}: ${nDice(count)}` : nDice(count)}
      data-size={size}
      data-spot={spot}
    >
      {count > most ? (
        <>
          <BlankDie />
          <b>{`×${count}`}</b>
        </>
      ) : (
        range(1, Math.max(1, count + lost)).map((nth) => <BlankDie state={state(nth)} />)
      )}
    </span>
  );
}

interface PickerProps {
  legend: string;
  most: number;
  value?: number;
  spot?: string;
  /** Each die's name, such as "Stake 3". */
  label(count: number): string;
  /** A word under each die, such as its odds. */
  note?(count: number): string;
  refused?(count: number): boolean;
  onPick(count: number): void;
}

/** A row of dice to take from: tap the third, and three are taken. */
export const DiceCountPicker = ({
  legend,
  most,
  value = 0,
  spot,
  label,
  note,
  refused,
  onPick,
}: PickerProps) => (
  <div
    class={styles.picker}
    data-part="dice-count-picker"
    role="group"
    aria-label={legend}
    data-spot={spot}
  >
    {range(1, most).map((count) => (
      <button
        type="button"
        aria-label={[label(count), note?.(count)].filter(Boolean).join(", ")}
        aria-pressed={count === value}
        data-taken={count <= value || undefined}
        data-refused={refused?.(count) || undefined}
        onClick={() => onPick(count)}
      >
        <b>{count}</b>
        {note && <small>{note(count)}</small>}
      </button>
    ))}
  </div>
);
