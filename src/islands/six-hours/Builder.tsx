import { BLANK_HERO, BLANK_LOVER } from "../../rules/six-hours/cast.ts";
import { url } from "../../site.ts";
import { practice } from "../../state/six-hours/practice.ts";
import { useKept } from "../common/hooks.ts";
import { PracticeIsland } from "../common/PracticeIsland.tsx";
import { HeroFields, LoverFields } from "./cast/CastFields.tsx";
import { Portrait } from "./cast/Portrait.tsx";

export function Builder({ who }: { who: "hero" | "lover" }) {
  const { table } = useKept(practice).value;
  const isHero = who === "hero";
  return (
    <PracticeIsland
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
    </PracticeIsland>
  );
}
