import { BLANK_LOVER } from "../../rules/six-hours/cast.ts";
import { url } from "../../site.ts";
import { practice } from "../../state/six-hours/practice.ts";
import { useKept } from "../common/hooks.ts";
import { PracticeIsland } from "../common/PracticeIsland.tsx";
import { HeroFields, LoverFields } from "./CastFields.tsx";
import { Portrait } from "./Portrait.tsx";

export function Builder({ who }: { who: "hero" | "lover" }) {
  const { table } = useKept(practice).value;
  return (
    <PracticeIsland
      title={who === "hero" ? "Your sheet" : "The Lover's sheet"}
      store={practice}
      reset={() => ({ [who]: practice.initial.table[who] })}
    >
      {who === "hero" ? (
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
        <a
          class="button"
          href={url(who === "hero" ? "six-hours/lover/#make-the-lover" : "six-hours/play/")}
        >
          {who === "hero" ? "Make the Lover too" : "Take them to the ball"}
        </a>
      </div>
    </PracticeIsland>
  );
}
