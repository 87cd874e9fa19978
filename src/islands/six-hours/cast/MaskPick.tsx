import { HERO_TRAITS } from "../../../rules/six-hours/tables.ts";
import type { Bound } from "../../common/form.ts";
import { Mask } from "../Mask.tsx";
import { TraitPick } from "./TraitPick.tsx";

const maskButton = (mask: string, picked: boolean, pick: () => void) => (
  <button type="button" class="cast-mask" aria-pressed={picked} onClick={pick}>
    <Mask name={mask} />
    <span>{mask}</span>
  </button>
);

export const MaskPick = (mask: Bound<string>) => (
  <TraitPick
    label="Mask"
    means="all that anyone sees"
    list={HERO_TRAITS.mask}
    piece={maskButton}
    {...mask}
  />
);
