import type { ComponentChildren } from "preact";
import type { Face } from "#rules/dice.ts";
import { Die, EmptyDie, type DieAppearance } from "./Die.tsx";
import styles from "./DieSlot.module.css";

export type Tone = "good" | "mixed" | "bad";

interface Props extends DieAppearance {
  face?: Face;
  /** What is at stake here. */
  label?: string;
  /** The result of the die here, or the result that the selected die would give. */
  result?: string;
  tone?: Tone;
  /** A die is selected, and can be put here. */
  waiting?: boolean;
  /** The die here is the selected one. */
  picked?: boolean;
  /** Drawn without a card round it. */
  bare?: boolean;
  spot?: string;
  onClick?(): void;
  /** Small controls that belong to this slot. */
  children?: ComponentChildren;
}

/** A slot for one die. The player taps a die, and then the slot. */
export function DieSlot({
  face,
  label,
  result,
  tone,
  waiting,
  picked,
  bare,
  spot,
  size,
  onClick,
  children,
  ...appearance
}: Props) {
  const content = (
    <>
      <span class={styles.die} data-spot={spot}>
        {face ? (
          <Die face={face} emphasis={picked ? "best" : undefined} {...appearance} />
        ) : (
          <EmptyDie />
        )}
      </span>
      <span class={styles.words} data-part="die-slot-text">
        {label && <small dir="auto">{label}</small>}{" "}
        {result && (
          <b key={result} dir="auto">
            {result}
          </b>
        )}
        <span class="sr-only">{face ? `, holds a ${face}` : ", no die"}</span>
      </span>
    </>
  );
  return (
    <div
      class={styles.root}
      data-part="die-slot"
      data-size={size}
      data-tone={tone}
      data-bare={bare || undefined}
      data-waiting={waiting || undefined}
    >
      {onClick ? (
        <button
          type="button"
          class={styles.face}
          data-part="die-slot-face"
          aria-pressed={picked}
          onClick={onClick}
        >
          {content}
        </button>
      ) : (
        <div class={styles.face} data-part="die-slot-face">
          {content}
        </div>
      )}
      {children && (
        <div class={styles.extras} data-part="die-slot-extras">
          {children}
        </div>
      )}
    </div>
  );
}
