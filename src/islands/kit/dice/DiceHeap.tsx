import { range, type Face } from "#rules/dice.ts";
import { memoPicture } from "../memo-picture.ts";
import { pipsOf } from "./Die.tsx";
import styles from "./DiceHeap.module.css";

const MOST_DRAWN = 66;
const PITCH = { across: 21, up: 16 };

/** Positions in a pyramid, in filling order: from the middle of the bottom row, outwards and up. */
function pile(dice: number) {
  const rows = Math.ceil((Math.sqrt(8 * dice + 1) - 1) / 2);
  const distance = ({ x, row }: { x: number; row: number }) => Math.abs(x) + row * 0.6;
  const places = range(0, rows - 1)
    .flatMap((row) =>
      range(0, rows - 1 - row).map((column) => ({ x: column - (rows - 1 - row) / 2, row })),
    )
    .sort((a, b) => distance(a) - distance(b));
  return { rows, places };
}

const HeapDie = memoPicture(({ x, row, at }: Record<"x" | "row" | "at", number>) => (
  <g
    transform={`translate(${x * PITCH.across} ${-row * PITCH.up}) rotate(${((at * 47) % 44) - 22}) translate(-12 -12)`}
  >
    <rect width="24" height="24" rx="5" />
    <path d={pipsOf((((at * 5) % 6) + 1) as Face)} />
  </g>
));

interface Props {
  count: number;
  /** The largest count, which sets the picture's size. */
  most: number;
  label: string;
  spot?: string;
}

export const DiceHeap = memoPicture(({ count, most, label, spot }: Props) => {
  const { rows, places } = pile(Math.min(MOST_DRAWN, Math.max(count, most, 10)));
  const [width, height] = [rows * PITCH.across + 12, rows * PITCH.up + 14];
  return (
    <figure class={styles.root} data-part="dice-heap">
      <svg
        viewBox={`${-width / 2} ${15 - height} ${width} ${height}`}
        aria-hidden="true"
        data-spot={spot}
      >
        {places.slice(0, count).map(({ x, row }, at) => (
          <HeapDie {...{ x, row, at }} />
        ))}
        {!count && <path class={styles.floor} d={`M${-width / 3} 12H${width / 3}`} />}
      </svg>
      <figcaption>{`${label} ${count}`}</figcaption>
    </figure>
  );
});
