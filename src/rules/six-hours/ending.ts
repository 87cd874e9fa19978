import { assertFaces } from "../dice.ts";
import { capitalize, joinWithAnd, withFullStop, withoutFullStop } from "../words.ts";
import type { Cast } from "./cast.ts";
import type { GameCore } from "./core.ts";
import { SCHEME } from "./gift.ts";
import { outcomesWon } from "./moves/gift.ts";
import { namesOf } from "./names.ts";

export interface Ending {
  /** Whether the Rival is beaten. That is all it means: the verdict says what it cost. */
  victory: boolean;
  /** The seven outcomes as a paragraph, with the cast's names and pronouns. */
  story: string;
  verdict: string;
}

/** One of the seven outcomes under the current plan. */
export interface Fate {
  outcome: number;
  whose: keyof Cast;
  won: boolean;
  /** Follows the name of the person whose fate it is. */
  text: string;
  /** The goal or scheme at stake, where the player has put it into words. */
  words: string;
}

/** A Lover who is the Rival chooses the scheme, not themselves. */
function otherChoice(core: GameCore): string {
  const { lover, rival } = namesOf(core);
  return core.rival?.isLover ? `${lover.their} own scheme` : rival.name;
}

export function fatesOf(core: GameCore): Fate[] {
  const { hero, lover, rival } = namesOf(core);
  const readings: [whose: keyof Cast, won: string, lost: string, words?: string][] = [
    ["hero", "lives", "dies"],
    ["hero", `achieves ${hero.their} goal`, `fails in ${hero.their} goal`, core.hero.goal],
    ["rival", `fails in ${rival.their} scheme`, `succeeds in ${rival.their} scheme`, core.scheme],
    ["lover", "lives", "dies"],
    ["lover", `achieves ${lover.their} goal`, `fails in ${lover.their} goal`, core.loverGoal],
    ["lover", "is the better for this night", "is ruined"],
    ["lover", `chooses ${hero.name}`, `chooses ${otherChoice(core)}`],
  ];
  const won = outcomesWon(core);
  return readings.map(([whose, good, bad, words = ""], outcome) => ({
    outcome,
    whose,
    won: !!won[outcome],
    text: won[outcome] ? good : bad,
    words: withoutFullStop(words),
  }));
}

/** What each outcome is called when it is the price of beating the Rival. */
const PRICES = ["life", "goal", "", "life", "goal", "future", "love"];

function verdictOf(core: GameCore): string {
  const cast = namesOf(core);
  const fates = fatesOf(core);
  if (!fates[SCHEME]?.won) return `${cast.rival.Name} wins, and so you lose.`;
  const costs = (["hero", "lover"] as const).flatMap((whose) => {
    const lost = fates.filter((fate) => fate.whose === whose && !fate.won);
    const prices = lost.map(({ outcome }) => PRICES[outcome] ?? "");
    return lost.length ? `${cast[whose].name}'s ${joinWithAnd(prices)}` : [];
  });
  const price = costs.length ? `at the cost of ${costs.join(", and ")}` : "and nothing is lost";
  return `${cast.rival.Name} is beaten, ${price}.`;
}

export function endingOf(core: GameCore): Ending {
  assertFaces(core?.reserve);
  assertFaces(core.rivalReserve);
  const [life, goal, scheme, loverLife, loverGoal, lot, choice] = outcomesWon(core);
  const { hero, lover, rival } = namesOf(core);
  const and = (a?: boolean, b?: boolean) => (a === b ? "and" : "but");
  return {
    victory: !!scheme,
    story: [
      `${hero.Name} ${life ? "lives to see the dawn" : "dies"}, ${and(life, goal)} ${hero.their} goal ${goal ? "is achieved" : "fails"}.`,
      `${rival.Name}'s scheme ${scheme ? "comes to nothing" : "succeeds"}.`,
      `${lover.Name} ${loverLife ? "survives" : "dies"}.`,
      `${capitalize(lover.their)} goal ${loverGoal ? "is met" : "fails"}, ${and(loverGoal, lot)} ${lover.their} lot is ${lot ? "the better for this night" : "ruin"}.`,
      withFullStop(
        `At the last, ${lover.they} ${lover.verb("chooses", "choose")} ${choice ? hero.name : otherChoice(core)}`,
      ),
    ].join(" "),
    verdict: verdictOf(core),
  };
}
