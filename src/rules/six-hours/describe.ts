import type { Line } from "../move.ts";
import { joinWithAnd, withFullStop, withoutFullStop } from "../words.ts";
import type { Cast, Guest } from "./cast.ts";
import { namesOf } from "./names.ts";

export function describeHero(cast: Cast): string {
  const { mask, circumstance, reputation, quality, flaw, goal } = cast.hero;
  const { Name, they, them, their, verb } = namesOf(cast).hero;
  const nature = joinWithAnd([quality, flaw].map(withoutFullStop).filter(Boolean));
  return [
    withFullStop(
      `${Name} comes to the ball${mask && ` as the ${withoutFullStop(mask)}`}${circumstance && `, ${circumstance}`}`,
    ),
    reputation && withFullStop(`People call ${them} ${reputation}`),
    nature && withFullStop(`In private ${they} ${verb("is", "are")} ${nature}`),
    goal && withFullStop(`This is ${their} goal: ${goal}`),
  ]
    .filter(Boolean)
    .join(" ");
}

export function describeLover(cast: Cast): string {
  const { hero, lover } = namesOf(cast);
  const { name, virtue = "", fault = "", resistance, heroResists } = cast.lover ?? {};
  const traits = joinWithAnd(
    ["beautiful", "dangerous", virtue, fault].map(withoutFullStop).filter(Boolean),
  );
  const resists = resistance
    ? ` ${withFullStop(`${(heroResists ? hero : lover).Name} resists, being ${resistance}`)}`
    : "";
  return withFullStop(`The Lover is ${name ? `${name}: ` : ""}${traits}`) + resists;
}

export function describeGuest({ name, station, mask }: Guest): string {
  const who = station.trim() ? `${name}, ${station}` : name;
  return withFullStop(
    mask ? `Behind the ${withoutFullStop(mask)} is ${who}` : `Among the guests is ${who}`,
  );
}

/** The lines with which a game's journal begins. */
export const opening = (cast: Cast): Line[] =>
  [describeHero(cast), ...(cast.lover ? [describeLover(cast)] : [])].map((text) => ({
    text,
    story: true,
  }));
