import type { Binding } from "#islands/kit/fields/binding.ts";
import { HERO_TRAITS } from "#rules/six-hours/tables.ts";
import { Mask } from "./Mask.tsx";
import { TraitPicker } from "./TraitPicker.tsx";
import castFieldsStyles from "./CastFields.module.css";

const maskButton = (mask: string, picked: boolean, pick: () => void) => (
  <button type="button" class={castFieldsStyles.mask} aria-pressed={picked} onClick={pick}>
    <Mask name={mask} />
    <span>{mask}</span>
  </button>
);

export const MaskPicker = (mask: Binding<string>) => (
  <TraitPicker
    label="Mask"
    means="all that anyone sees"
    list={HERO_TRAITS.mask}
    piece={maskButton}
    {...mask}
  />
);
