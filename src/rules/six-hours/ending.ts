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
  /** The seven outcomes, told in the cast's names and pronouns. */
  story: string;
  verdict: string;
}

/** One of the seven outcomes, as the dice lie now. */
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
function otherChoice(table: GameCore): string {
  const { lover, rival } = namesOf(table);
  return table.rival?.isLover ? `${lover.their} own scheme` : rival.name;
}

export function fatesOf(table: GameCore): Fate[] {
  const { hero, lover, rival } = namesOf(table);
  const readings: [whose: keyof Cast, won: string, lost: string, words?: string][] = [
    ["hero", "lives", "dies"],
    ["hero", `achieves ${hero.their} goal`, `fails in ${hero.their} goal`, table.hero.goal],
    ["rival", `fails in ${rival.their} scheme`, `succeeds in ${rival.their} scheme`, table.scheme],
    ["lover", "lives", "dies"],
    ["lover", `achieves ${lover.their} goal`, `fails in ${lover.their} goal`, table.loverGoal],
    ["lover", "is the better for this night", "is ruined"],
    ["lover", `chooses ${hero.name}`, `chooses ${otherChoice(table)}`],
  ];
  const won = outcomesWon(table);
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

function verdictOf(table: GameCore): string {
  const cast = namesOf(table);
  const fates = fatesOf(table);
  if (!fates[SCHEME]?.won) return `${cast.rival.Name} wins, and so you lose.`;
  const costs = (["hero", "lover"] as const).flatMap((whose) => {
    const lost = fates.filter((fate) => fate.whose === whose && !fate.won);
    const prices = lost.map(({ outcome }) => PRICES[outcome] ?? "");
    return lost.length ? `${cast[whose].name}'s ${joinWithAnd(prices)}` : [];
  });
  const price = costs.length ? `at the cost of ${costs.join(", and ")}` : "and nothing is lost";
  return `${cast.rival.Name} is beaten, ${price}.`;
}

export function endingOf(table: GameCore): Ending {
  assertFaces(table?.reserve);
  assertFaces(table.rivalReserve);
  const [life, goal, scheme, loverLife, loverGoal, lot, choice] = outcomesWon(table);
  const { hero, lover, rival } = namesOf(table);
  const and = (a?: boolean, b?: boolean) => (a === b ? "and" : "but");
  return {
    victory: !!scheme,
    story: [
      `${hero.Name} ${life ? "lives to see the dawn" : "dies"}, ${and(life, goal)} ${hero.their} goal ${goal ? "is achieved" : "fails"}.`,
      `${rival.Name}'s scheme ${scheme ? "comes to nothing" : "succeeds"}.`,
      `${lover.Name} ${loverLife ? "survives" : "dies"}.`,
      `${capitalize(lover.their)} goal ${loverGoal ? "is met" : "fails"}, ${and(loverGoal, lot)} ${lover.their} lot is ${lot ? "the better for this night" : "ruin"}.`,
      withFullStop(
        `At the last, ${lover.they} ${lover.verb("chooses", "choose")} ${choice ? hero.name : otherChoice(table)}`,
      ),
    ].join(" "),
    verdict: verdictOf(table),
  };
}
