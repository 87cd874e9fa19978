import { assertFaces, countFrom, highestFirst, ranked, type Face } from "../dice.ts";
import { isRecord } from "../shapes.ts";
import type { Placed } from "./core.ts";
import { USUAL_SWITCHES, type Switches } from "./switches.ts";

export const OUTCOMES = [
  { stake: "your life", won: "you survive", lost: "you die" },
  { stake: "your goal", won: "it is achieved", lost: "it fails" },
  { stake: "the Rival's scheme", won: "it fails", lost: "it succeeds" },
  { stake: "the Lover's life", won: "the Lover survives", lost: "the Lover dies" },
  { stake: "the Lover's goal", won: "it is met", lost: "it fails" },
  { stake: "the Lover's lot", won: "it improves", lost: "it is ruined" },
  { stake: "the Lover's choice", won: "you", lost: "the Rival" },
] as const;
/** The place of the outcome on which the game is won or lost. */
export const SCHEME = 2;

/** The dice with which the designer's own published game reached the Gift. */
export const DESIGNERS_ENDING: { hero: Face[]; rival: Face[]; chosen: number[] } = {
  hero: [6, 6, 3, 3, 5, 1, 6, 5, 5, 3, 3, 6, 4, 2, 1, 2, 6, 2, 2],
  rival: [4, 1, 6, 2, 5, 5],
  chosen: [0, 3, 4, 5, 6],
};

export const giftNeeds = (switches: Pick<Switches, "giftNeedsFive">): number =>
  switches.giftNeedsFive ? 5 : 4;

/**
 * Takes the Rival's dice from the lowest up and spends the cheapest die that meets each.
 * No pairing negates more dice, and none that negates as many leaves better ones.
 */
export function bestNegation(hero: readonly Face[], rival: readonly Face[]): Placed {
  const cheapestFirst = ranked(hero).reverse();
  const negating: Placed = rival.map(() => null);
  let next = 0;
  for (const at of ranked(rival).reverse()) {
    while ((hero[cheapestFirst[next] ?? -1] ?? Infinity) < (rival[at] ?? 0)) next++;
    negating[at] = cheapestFirst[next++] ?? null;
  }
  return negating;
}

export interface OpenedGift {
  /** The Rival's faces that cannot be negated, highest first. */
  standing: Face[];
  /** The best faces the hero can have left, highest first. */
  left: Face[];
  pairs: { rival: Face; hero: Face }[];
}

export function openGift(heroFaces: readonly number[], rivalFaces: readonly number[]): OpenedGift {
  assertFaces(heroFaces);
  assertFaces(rivalFaces);
  const negating = bestNegation(heroFaces, rivalFaces);
  return {
    standing: highestFirst(rivalFaces.filter((_, at) => negating[at] === null)),
    left: highestFirst(heroFaces.filter((_, at) => !negating.includes(at))),
    pairs: rivalFaces.flatMap((rival, at) => {
      const hero = heroFaces[negating[at] ?? -1];
      return hero ? [{ rival, hero }] : [];
    }),
  };
}

export interface Forecast {
  outcomes: number;
  /** Whether the Rival's scheme can be one of them. */
  stopsRival: boolean;
}

/** What these reserves would buy, for a player who stops the Rival whenever that is possible. */
export function giftBuys(
  hero: readonly Face[],
  rival: readonly Face[],
  switches: Pick<Switches, "giftNeedsFive" | "mayLeaveStanding"> = USUAL_SWITCHES,
): Forecast {
  assertFaces(hero);
  assertFaces(rival);
  if (!isRecord(switches)) throw new RangeError("The switches must be an object.");
  const negating = bestNegation(hero, rival);
  const needs = giftNeeds(switches);
  const left = hero.filter((_, at) => !negating.includes(at));
  const stopsRival = !negating.includes(null) && countFrom(left, needs) > 0;
  const winning = countFrom(!stopsRival && switches.mayLeaveStanding ? hero : left, needs);
  return { outcomes: Math.min(winning, OUTCOMES.length - (stopsRival ? 0 : 1)), stopsRival };
}
