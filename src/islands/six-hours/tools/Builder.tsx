import { TypedWordsContext } from "#islands/kit/fields/TypedWords.tsx";
import { usePersisted } from "#islands/kit/hooks.ts";
import { PracticeTool } from "#islands/tools/PracticeTool.tsx";
import { usePracticeDesk } from "#islands/tools/use-practice-desk.ts";
import { BLANK_HERO, BLANK_LOVER } from "#rules/six-hours/cast.ts";
import { url } from "#site.ts";
import { rollAdapter } from "#state/six-hours/practice/adapters.ts";
import { isBegun, practice } from "#state/six-hours/practice/store.ts";
import { HeroFields, LoverFields } from "../character/CastFields.tsx";
import { Portrait } from "../character/Portrait.tsx";

interface Props {
  who: "hero" | "lover";
  /** False where the chapter's own lists set the traits: see TraitList. */
  traits?: boolean;
}

export function Builder({ who, traits }: Props) {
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
          <HeroFields
            traits={traits}
            field={who}
            value={table.hero}
            onChange={(hero) => practice.change({ hero })}
          />
        ) : (
          <LoverFields
            traits={traits}
            field={who}
            value={table.lover ?? BLANK_LOVER}
            onChange={(lover) => practice.change({ lover })}
          />
        )}
      </TypedWordsContext.Provider>
      {(isHero || table.lover || isBegun(table.hero)) && <Portrait cast={table} />}
      <div class="row">
        <a class="button" href={url("six-hours/sheet/")}>
          Print or share
        </a>
      </div>
    </PracticeTool>
  );
}
