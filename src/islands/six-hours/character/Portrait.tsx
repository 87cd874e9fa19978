import type { Cast } from "#rules/six-hours/cast.ts";
import { describeHero, describeLover } from "#rules/six-hours/describe.ts";
import { Mask } from "./Mask.tsx";
import styles from "./Portrait.module.css";

/** The masks and descriptions of the hero and, once met, the Lover. */
export const Portrait = ({ cast }: { cast: Cast }) => (
  <div class={styles.root} data-world="six-hours" data-theme="dark">
    <div>
      <Mask name={cast.hero.mask} />
      {cast.lover && <Mask name={cast.lover.mask ?? ""} />}
    </div>
    <p>{cast.lover ? `${describeHero(cast)} ${describeLover(cast)}` : describeHero(cast)}</p>
  </div>
);
