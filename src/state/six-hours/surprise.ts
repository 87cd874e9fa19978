import type { Hero, Person } from "../../rules/six-hours/cast.ts";
import { HERO_TRAITS, LOVER_TRAITS } from "../../rules/six-hours/tables.ts";
import { drawFrom } from "../random.ts";

const GUESTS: Person[] = [
  { name: "Isaude", pronouns: "she/her" },
  { name: "Corvin", pronouns: "he/him" },
  { name: "Lark", pronouns: "they/them" },
  { name: "Perpetua", pronouns: "she/her" },
  { name: "Anselm", pronouns: "he/him" },
  { name: "Vesper", pronouns: "they/them" },
];

/** One for each goal theme. */
const GOALS = [
  "Steal back the letters before they are read aloud",
  "Find the poisoner before the midnight toast",
  "End an affair without making an enemy",
  "Bankrupt the host at his own card table",
  "Pin an old scandal on the one who earned it",
  "Slip away for good with the family jewels",
];

const rollAll = <K extends string>(lists: Record<K, readonly string[]>) =>
  Object.fromEntries(
    Object.entries<readonly string[]>(lists).map(([trait, list]) => [trait, drawFrom(list)]),
  ) as Record<K, string>;

export const rollHeroTraits = () => rollAll(HERO_TRAITS);
export const rollLoverTraits = () => ({
  ...rollAll(LOVER_TRAITS),
  heroResists: drawFrom([false, true]),
});
export const surpriseHero = (): Hero => ({
  ...drawFrom(GUESTS),
  ...rollHeroTraits(),
  goal: drawFrom(GOALS),
});
