import { bindProperty, type Binding } from "#islands/kit/fields/binding.ts";
import { TypedWordsContext } from "#islands/kit/fields/TypedWords.tsx";
import { usePersisted } from "#islands/kit/hooks.ts";
import { Token, TokenGroup } from "#islands/kit/Token.tsx";
import { PracticeTool } from "#islands/tools/PracticeTool.tsx";
import { usePracticeDesk } from "#islands/tools/use-practice-desk.ts";
import { BLANK_HERO, BLANK_LOVER, type Hero, type Lover } from "#rules/six-hours/cast.ts";
import { HERO_TRAITS } from "#rules/six-hours/tables.ts";
import { url } from "#site.ts";
import { rollAdapter } from "#state/six-hours/practice/adapters.ts";
import { practice } from "#state/six-hours/practice/store.ts";
import { drawGoal } from "#state/six-hours/random-hero.ts";
import { HeroFields, LoverFields } from "../character/CastFields.tsx";
import { PersonFields } from "../character/PersonFields.tsx";
import { Portrait } from "../character/Portrait.tsx";
import { SparkField } from "../character/SparkField.tsx";
import { TraitPicker } from "../character/TraitPicker.tsx";

interface Props {
  who: "hero" | "lover";
  /** False where the chapter's own lists set the traits: see TraitList. */
  traits?: boolean;
}

const HeroDetails = (hero: Binding<Hero>) => (
  <>
    <PersonFields whose="Your" {...hero} />
    <SparkField
      label="Your goal tonight"
      placeholder="do it, or be ruined"
      suggest={drawGoal}
      {...bindProperty(hero, "goal")}
    />
  </>
);

const LoverDetails = (lover: Binding<Lover>) => (
  <>
    <PersonFields whose="The Lover's" {...lover} />
    <TraitPicker
      label="Mask"
      hint="all that anyone sees"
      list={HERO_TRAITS.mask}
      value={lover.value.mask ?? ""}
      onChange={(mask) => lover.onChange({ ...lover.value, mask })}
    />
    <TokenGroup legend="Who resists">
      {[false, true].map((heroResists) => (
        <Token
          pressed={lover.value.heroResists === heroResists}
          onClick={() => lover.onChange({ ...lover.value, heroResists })}
        >
          {heroResists ? "You do" : "The Lover does"}
        </Token>
      ))}
    </TokenGroup>
  </>
);

export function Builder({ who, traits = true }: Props) {
  const [HeroForm, LoverForm] = traits ? [HeroFields, LoverFields] : [HeroDetails, LoverDetails];
  const { table } = usePersisted(practice).value;
  const desk = usePracticeDesk(rollAdapter);
  const isHero = who === "hero";
  return (
    <PracticeTool
      title={isHero ? "Your hero" : "Your Lover"}
      store={practice}
      resetLabel={isHero ? "Forget this hero" : "Forget this Lover"}
      reset={() => (isHero ? { hero: BLANK_HERO } : { lover: null })}
      forms={[who]}
    >
      <TypedWordsContext.Provider value={desk}>
        {isHero ? (
          <HeroForm field={who} value={table.hero} onChange={(hero) => practice.change({ hero })} />
        ) : (
          <LoverForm
            field={who}
            value={table.lover ?? BLANK_LOVER}
            onChange={(lover) => practice.change({ lover })}
          />
        )}
      </TypedWordsContext.Provider>
      <Portrait cast={table} />
      <div class="row">
        <a class="button" href={url("six-hours/sheet/")}>
          Print or share
        </a>
      </div>
    </PracticeTool>
  );
}
