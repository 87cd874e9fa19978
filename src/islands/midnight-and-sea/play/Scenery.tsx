import { memoPicture } from "#islands/kit/memo-picture.ts";
import { range } from "#rules/dice.ts";
import type { EndProximity } from "#rules/midnight-and-sea/progress.ts";
import type { Side } from "#rules/midnight-and-sea/tables.ts";
import styles from "./Scenery.module.css";

const HEIGHTS = range(0, 29).map((at) => 34 + ((at * at * 13 + at * 29) % 78));
const TOWERS = HEIGHTS.map((height, at) => `M${at * 40} 200v${-height - 40}h36V200z`).join("");
/** Lights in the order that they go out, which is scattered over the whole picture. */
const LIGHTS = range(0, 89).map((nth) => {
  const tower = (nth * 7) % HEIGHTS.length;
  const top = 160 - (HEIGHTS[tower] ?? 0);
  return { x: tower * 40 + 6 + ((nth * 5) % 3) * 9, y: top + 9 + Math.floor(nth / 30) * 17 };
});
const wave = (y: number, from: number) =>
  `M${from} ${y}q75-26 150 0${"t150 0".repeat(9)}V200H${from}z`;

interface Props {
  side: Side;
  /** How much of the kitty is left, from 1 down to 0. */
  left?: number;
  proximity?: EndProximity | null;
}

/** The backdrop for the Voyager's setting. Fewer lights show as the kitty shrinks, and the horizon reddens near the end. */
export const Scenery = memoPicture(({ side, left = 1, proximity }: Props) => {
  const lit = LIGHTS.slice(0, Math.ceil(left * LIGHTS.length));
  return (
    <div
      class={styles.root}
      data-part="scenery"
      key={side}
      data-side={side}
      data-near={proximity ?? undefined}
      aria-hidden="true"
    >
      <svg viewBox="0 0 1200 200" preserveAspectRatio="xMidYMax slice">
        {side === "midnight" ? (
          <>
            <path class={styles.towers} d={TOWERS} />
            <path class={styles.windows} d={lit.map(({ x, y }) => `M${x} ${y}h5`).join("")} />
          </>
        ) : (
          <>
            <path class={styles.wave} d={wave(70, -40)} />
            <path class={styles.wave} d={wave(100, -150)} />
            <path class={styles.wave} d={wave(130, -230)} />
            <path class={styles.bubbles} d={lit.map(({ x, y }) => `M${x} ${y}h.01`).join("")} />
          </>
        )}
      </svg>
    </div>
  );
});
