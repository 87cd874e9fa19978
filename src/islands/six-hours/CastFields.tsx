import { useId } from "preact/hooks";
import type { Hero, Lover, Person } from "../../rules/six-hours/cast.ts";
import { HERO_TRAITS, LOVER_TRAITS } from "../../rules/six-hours/tables.ts";
import { capital } from "../../rules/words.ts";
import { rollHeroTraits, rollLoverTraits } from "../../state/six-hours/surprise.ts";
import { D6Pick } from "../common/D6Pick.tsx";
import { Select, Text } from "../common/Fields.tsx";
import { propertyOf, type Bound } from "../common/form.ts";

export function PersonFields<T extends Person>({ whose, ...person }: Bound<T> & { whose: string }) {
  const list = useId();
  return (
    <>
      <Text label={`${whose} name`} {...propertyOf(person, "name")} />
      <Text
        label={`${whose} pronouns`}
        placeholder="they/them, or any others"
        list={list}
        {...propertyOf(person, "pronouns")}
      />
      <datalist id={list}>
        {["she/her", "he/him", "they/them", "xe/xem/xyr"].map((set) => (
          <option value={set} />
        ))}
      </datalist>
    </>
  );
}

const keysOf = <K extends string>(lists: Record<K, unknown>) => Object.keys(lists) as K[];

export const HeroFields = (hero: Bound<Hero>) => (
  <>
    <div class="pairs">
      <PersonFields whose="Your" {...hero} />
      {keysOf(HERO_TRAITS).map((trait) => (
        <D6Pick label={capital(trait)} list={HERO_TRAITS[trait]} {...propertyOf(hero, trait)} />
      ))}
      <button type="button" onClick={() => hero.onChange({ ...hero.value, ...rollHeroTraits() })}>
        Roll all five
      </button>
    </div>
    <Text
      label="Your goal tonight"
      placeholder="What must you do, or be ruined?"
      {...propertyOf(hero, "goal")}
    />
  </>
);

export const LoverFields = (lover: Bound<Lover>) => (
  <div class="pairs">
    <PersonFields whose="The Lover's" {...lover} />
    {keysOf(LOVER_TRAITS).map((trait) => (
      <D6Pick label={capital(trait)} list={LOVER_TRAITS[trait]} {...propertyOf(lover, trait)} />
    ))}
    <Select
      label="Who resists"
      options={[
        [false, "The Lover"],
        [true, "You"],
      ]}
      {...propertyOf(lover, "heroResists")}
    />
    <button type="button" onClick={() => lover.onChange({ ...lover.value, ...rollLoverTraits() })}>
      Roll the Lover
    </button>
  </div>
);
