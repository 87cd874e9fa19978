import { usePersisted } from "#islands/kit/hooks.ts";
import { PracticeTool } from "#islands/tools/PracticeTool.tsx";
import { BLANK_HERO, BLANK_LOVER } from "#rules/six-hours/cast.ts";
import { url } from "#site.ts";
import { practice } from "#state/six-hours/practice/store.ts";
import { HeroFields, LoverFields } from "../character/CastFields.tsx";
import { Portrait } from "../character/Portrait.tsx";

export function Builder({ who }: { who: "hero" | "lover" }) {
  const { table } = usePersisted(practice).value;
  const isHero = who === "hero";
  return (
    <PracticeTool
      title={isHero ? "Your hero" : "Your Lover"}
      store={practice}
      resetLabel={isHero ? "Forget this hero" : "Forget this Lover"}
      reset={() => (isHero ? { hero: BLANK_HERO } : { lover: null })}
    >
      {isHero ? (
        <HeroFields value={table.hero} onChange={(hero) => practice.change({ hero })} />
      ) : (
        <LoverFields
          value={table.lover ?? BLANK_LOVER}
          onChange={(lover) => practice.change({ lover })}
        />
      )}
      <Portrait cast={table} />
      <div class="row">
        <a class="button" href={url("six-hours/sheet/")}>
          Print or share
        </a>
        {isHero && (
          <a class="button" href={url("six-hours/lover/#make-the-lover")}>
            Make the Lover too
          </a>
        )}
      </div>
    </PracticeTool>
  );
}
