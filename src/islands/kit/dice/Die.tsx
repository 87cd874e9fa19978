import { highestFirst, range, type Face } from "#rules/dice.ts";
import styles from "./Die.module.css";

/** See `[data-size]` in styles/tokens.css. */
export type Size = "s" | "m" | "l" | "xl";
/** The die that counts glows; one that does not is dimmed. */
export type Emphasis = "best" | "dim";

export interface DieAppearance {
  size?: Size;
  rival?: boolean;
  /** The die tumbles in whenever this changes to something truthy, such as `desk.events`. */
  rolled?: unknown;
}

const [TWO, FOUR] = [
  "M6.5 17.5h.01M17.5 6.5h.01",
  "M6.5 6.5h.01M17.5 6.5h.01M6.5 17.5h.01M17.5 17.5h.01",
];
const ONE = "M12 12h.01";
const PIPS = [ONE, TWO, TWO + ONE, FOUR, FOUR + ONE, `${FOUR}M6.5 12h.01M17.5 12h.01`];

/** The pips of a face, as a path in a square of 24. */
export const pipsOf = (face: Face) => PIPS[face - 1];

/** A die's picture. It is hidden from screen readers, so its parent must name the face. */
export const Die = ({
  face,
  size,
  rival,
  rolled,
  emphasis,
}: DieAppearance & { face: Face; emphasis?: Emphasis }) => (
  <svg
    key={rolled}
    class={styles.root}
    data-part="die"
    viewBox="0 0 24 24"
    aria-hidden="true"
    data-size={size}
    data-rival={rival || undefined}
    data-emphasis={emphasis}
    data-rolled={rolled ? "" : undefined}
  >
    <path d={pipsOf(face)} />
  </svg>
);

/** The outline of a missing die. */
export const EmptyDie = () => (
  <span class={`${styles.root} ${styles.vacant}`} data-part="die empty-die" />
);

/** The outlines of dice that are not rolled yet. */
export const EmptyDice = ({ count }: { count: number }) => (
  <span class={styles.dice} data-part="dice">
    {range(1, count).map(() => (
      <EmptyDie />
    ))}
  </span>
);

interface DiceProps extends DieAppearance {
  faces: readonly Face[];
  sorted?: boolean;
  /** With more dice than fit in this many places, the last place counts the rest. */
  places?: number;
  spot?: string;
  /** Read out before the faces. */
  label?: string;
  emphasis?(face: Face, at: number): Emphasis | undefined;
}

export function Dice({
  faces,
  sorted,
  places = Infinity,
  spot,
  label,
  emphasis,
  size,
  rolled,
  rival,
}: DiceProps) {
  const all = sorted ? highestFirst(faces) : faces;
  const shown = all.length > places ? all.slice(0, places - 1) : all;
  const spoken = all.join(" ") || "empty";
  return (
    <span
      class={styles.dice}
      data-part="dice"
      role="img"
      aria-label={label ? `${label}: ${spoken}` : spoken}
      data-size={size}
      data-spot={spot}
    >
      {shown.map((face, at) => (
        <Die face={face} rival={rival} rolled={rolled} emphasis={emphasis?.(face, at)} />
      ))}
      {!all.length && <EmptyDie />}
      {shown.length < all.length && <b>{`+${all.length - shown.length}`}</b>}
    </span>
  );
}

interface DieButtonProps extends DieAppearance {
  face: Face;
  /** Its name, to which the face is added. */
  label: string;
  picked?: boolean;
  emphasis?: Emphasis;
  spot?: string;
  repeat?: boolean;
  onClick(): void;
}

export const DieButton = ({
  label,
  picked,
  spot,
  repeat,
  onClick,
  size = "m",
  ...die
}: DieButtonProps) => (
  <button
    type="button"
    class={styles.button}
    data-part="die-button"
    aria-label={`${label} ${die.face}`}
    aria-pressed={picked}
    data-size={size}
    data-spot={spot}
    data-repeat={repeat || undefined}
    onClick={onClick}
  >
    <Die {...die} />
  </button>
);
