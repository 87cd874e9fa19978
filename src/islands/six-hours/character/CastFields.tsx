import { bindProperty, type Binding } from "#islands/kit/fields/binding.ts";
import { Icon } from "#islands/kit/Icon.tsx";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import type { Hero, Lover } from "#rules/six-hours/cast.ts";
import { HERO_TRAITS, LOVER_TRAITS } from "#rules/six-hours/tables.ts";
import { capitalize } from "#rules/words.ts";
import { drawGoal, rollHeroTraits, rollLoverTraits } from "#state/six-hours/random-hero.ts";
import { Mask } from "./Mask.tsx";
import { PersonFields } from "./PersonFields.tsx";
import { SparkField } from "./SparkField.tsx";
import { TraitPicker } from "./TraitPicker.tsx";
import styles from "./CastFields.module.css";

const HERO_HINTS = {
  reputation: "what people say",
  quality: "who you are in private",
  flaw: "what gets in your way",
  circumstance: "why you are here",
};
const LOVER_HINTS = {
  virtue: "what draws you",
  fault: "what should warn you",
  resistance: "what is in the way",
};

const keysOf = <K extends string>(lists: Record<K, unknown>) => Object.keys(lists) as K[];

const RollAll = ({ label, onClick }: { label: string; onClick(): void }) => (
  <button type="button" class={styles.rollAll} data-repeat onClick={onClick}>
    <Icon name="spark" />
    <span>{label}</span>
  </button>
);

const maskButton = (mask: string, picked: boolean, pick: () => void) => (
  <button type="button" class={styles.mask} aria-pressed={picked} onClick={pick}>
    <Mask name={mask} />
    <span>{mask}</span>
  </button>
);

const MaskPicker = (mask: Binding<string>) => (
  <TraitPicker
    label="Mask"
    hint="all that anyone sees"
    list={HERO_TRAITS.mask}
    renderEntry={maskButton}
    {...mask}
  />
);

interface Props<Person> extends Binding<Person> {
  /** False where a chapter's own lists set the traits. */
  traits?: boolean;
}

export function HeroFields({ traits = true, ...hero }: Props<Hero>) {
  const { value, onChange } = hero;
  return (
    <div class={styles.root}>
      {traits && (
        <RollAll
          label="Roll the mask and every trait"
          onClick={() => onChange({ ...value, ...rollHeroTraits() })}
        />
      )}
      {traits && <MaskPicker {...bindProperty(hero, "mask")} />}
      <PersonFields whose="Your" {...hero} />
      {traits &&
        keysOf(HERO_HINTS).map((trait) => (
          <TraitPicker
            label={capitalize(trait)}
            hint={HERO_HINTS[trait]}
            list={HERO_TRAITS[trait]}
            {...bindProperty(hero, trait)}
          />
        ))}
      <SparkField
        label="Your goal tonight"
        placeholder="do it, or be ruined"
        suggest={drawGoal}
        {...bindProperty(hero, "goal")}
      />
    </div>
  );
}

export function LoverFields({ traits = true, ...lover }: Props<Lover>) {
  const { value, onChange } = lover;
  return (
    <div class={styles.root}>
      {traits && (
        <RollAll
          label="Roll the Lover"
          onClick={() => onChange({ ...value, ...rollLoverTraits() })}
        />
      )}
      <MaskPicker value={value.mask ?? ""} onChange={(mask) => onChange({ ...value, mask })} />
      <PersonFields whose="The Lover's" {...lover} />
      {traits &&
        keysOf(LOVER_HINTS).map((trait) => (
          <TraitPicker
            label={capitalize(trait)}
            hint={LOVER_HINTS[trait]}
            list={LOVER_TRAITS[trait]}
            {...bindProperty(lover, trait)}
          />
        ))}
      <TokenGroup legend="Who resists">
        {[false, true].map((heroResists) => (
          <Token
            pressed={value.heroResists === heroResists}
            onClick={() => onChange({ ...value, heroResists })}
          >
            {heroResists ? "You do" : "The Lover does"}
          </Token>
        ))}
      </TokenGroup>
    </div>
  );
}
