import { assertFaces, isWhole, type Face } from "../dice.ts";
import { eachMultiset } from "../multisets.ts";
import { giftBuys, OUTCOMES } from "./gift.ts";
import { USUAL_SWITCHES } from "./switches.ts";
import { HOURS } from "./tables.ts";

export interface GiftOdds {
  /** The chance of buying exactly 0, 1, … 7 outcomes. */
  outcomes: number[];
  stopsRival: number;
}

/** What a reserve will buy against the Rival's known dice and those still to be rolled. */
export function giftOdds(
  hero: readonly Face[],
  rival: readonly Face[],
  toRoll: number,
  switches: Parameters<typeof giftBuys>[2] = USUAL_SWITCHES,
): GiftOdds {
  assertFaces(rival);
  if (!isWhole(toRoll, 0, HOURS))
    throw new RangeError(`The Rival has 0 to ${HOURS} dice to roll, not ${toRoll}.`);
  const odds: GiftOdds = { outcomes: Array<number>(OUTCOMES.length + 1).fill(0), stopsRival: 0 };
  eachMultiset(toRoll, (rolled, chance) => {
    const { outcomes, stopsRival } = giftBuys(hero, [...rival, ...rolled], switches);
    odds.outcomes[outcomes] = (odds.outcomes[outcomes] ?? 0) + chance;
    if (stopsRival) odds.stopsRival += chance;
  });
  return odds;
}
