import type { Lover } from "#rules/six-hours/cast.ts";
import { namingOf } from "#rules/six-hours/names.ts";
import { joinWithAnd, withFullStop, withoutFullStop } from "#rules/words.ts";

/** What the Lover is like, and who resists. */
export function LoverTraits({ lover }: { lover: Lover }) {
  const { virtue, fault, resistance, heroResists } = lover;
  const { Name } = namingOf(lover, "the Lover");
  const traits = ["beautiful", "dangerous", virtue, fault].map(withoutFullStop).filter(Boolean);
  const resists = `${heroResists ? "You resist" : `${Name} resists`}, being ${resistance}`;
  return (
    <p dir="auto">
      {`${withFullStop(`${Name}: ${joinWithAnd(traits)}`)} ${resistance && withFullStop(resists)}`}
    </p>
  );
}
