import { ACT_SPARKS, SEDUCING_YOU } from "#content/six-hours/sparks/acts.ts";
import { EVENT_SPARKS } from "#content/six-hours/sparks/events.ts";
import { DOMINOES } from "#content/six-hours/sparks/masks.ts";
import { NAMES } from "#content/six-hours/sparks/names.ts";
import { ANSWERS } from "#content/six-hours/sparks/oracle.ts";
import { STATIONS } from "#content/six-hours/sparks/stations.ts";
import { SECRETS, WANTS } from "#content/six-hours/sparks/wants.ts";
import type { Face } from "#rules/dice.ts";
import { castMembers } from "#rules/six-hours/cast-members.ts";
import type { Guest, GuestDetails, Person } from "#rules/six-hours/cast.ts";
import type { GameCore } from "#rules/six-hours/core.ts";
import { HERO_TRAITS, SEDUCTION_ACT } from "#rules/six-hours/tables.ts";
import { drawFrom } from "../random.ts";
import { suggest } from "./suggest.ts";

/** Someone new, who shares nothing with anyone in the cast until a list runs out. */
export function drawGuest(core: GameCore): Guest {
  const cast: (Person & Partial<GuestDetails>)[] = [core.hero, ...castMembers(core)];
  function unused(key: keyof GuestDetails, list: readonly string[], otherwise = list): string {
    const free = list.filter((entry) => !cast.some((one) => one[key] === entry));
    return drawFrom(free.length ? free : otherwise);
  }
  const names = NAMES.filter(({ name }) => !cast.some((one) => one.name === name));
  return {
    ...drawFrom(names.length ? names : NAMES),
    mask: unused("mask", HERO_TRAITS.mask, DOMINOES),
    station: unused("station", STATIONS),
    want: unused("want", WANTS),
    secret: unused("secret", SECRETS),
    lover: false,
  };
}

/** Who causes an event. The larger the cast, the likelier that it is someone already in it. */
export function drawSomeone(core: GameCore): Person & GuestDetails {
  return drawFrom([...castMembers(core), drawGuest(core), drawGuest(core)]);
}

export const eventSpark = (core: GameCore, event: Face, someone: Person, not?: string): string =>
  suggest(EVENT_SPARKS[event], core, { someone, not });

export function actSpark(core: GameCore, act: Face, by: Person, isLover: boolean, not?: string) {
  const templates = isLover && act === SEDUCTION_ACT ? SEDUCING_YOU : ACT_SPARKS[act];
  return suggest(templates, core, { someone: by, not });
}

export function yesOrNo(face: Face, yesFrom: Face): string {
  if (face >= yesFrom) return face === yesFrom ? ANSWERS.yes.barely : ANSWERS.yes.clearly;
  return face === yesFrom - 1 ? ANSWERS.no.barely : ANSWERS.no.clearly;
}
