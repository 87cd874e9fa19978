import { GOALS, NAMES } from "#data/six-hours/people.data.ts";
import type { Hero, Person } from "#rules/six-hours/cast.ts";
import { HERO_TRAITS, LOVER_TRAITS } from "#rules/six-hours/tables.ts";
import { drawFrom } from "../random.ts";

const rollAll = <K extends string>(lists: Record<K, readonly string[]>) =>
  Object.fromEntries(
    Object.entries<readonly string[]>(lists).map(([trait, list]) => [trait, drawFrom(list)]),
  ) as Record<K, string>;

export const rollHeroTraits = () => rollAll(HERO_TRAITS);

export const rollLoverTraits = () => ({
  ...rollAll({ ...LOVER_TRAITS, mask: HERO_TRAITS.mask }),
  heroResists: drawFrom([false, true]),
});

/** Another name, to suit any pronouns that are already chosen. */
export function drawName({ name, pronouns }: Person): string {
  const others = NAMES.filter((other) => other.name !== name);
  const suited = others.filter((other) => other.pronouns === pronouns);
  return drawFrom(suited.length ? suited : others).name;
}

/** The pronouns of a name in NAMES, or "" for any other. */
export const pronounsOf = (name: string): string =>
  NAMES.find((one) => one.name === name)?.pronouns ?? "";

export const drawGoal = (not = ""): string => drawFrom(GOALS.filter((goal) => goal !== not));

export const randomHero = (): Hero => ({
  ...drawFrom(NAMES),
  ...rollHeroTraits(),
  goal: drawGoal(),
});
