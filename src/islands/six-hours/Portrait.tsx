import type { Cast } from "../../rules/six-hours/cast.ts";
import { describeHero, describeLover } from "../../rules/six-hours/describe.ts";
import { Mask } from "./Mask.tsx";

export const Portrait = ({ cast }: { cast: Cast }) => (
  <div class="portrait">
    <Mask name={cast.hero.mask} />
    <p aria-live="polite">
      {describeHero(cast)} {cast.lover && describeLover(cast)}
    </p>
  </div>
);
