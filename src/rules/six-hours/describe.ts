import type { Line } from "../move.ts";
import { listed, stopped } from "../words.ts";
import type { Cast } from "./cast.ts";
import { voices } from "./voice.ts";

export function describeHero(cast: Cast): string {
  const { mask, circumstance, reputation, quality, flaw, goal } = cast.hero;
  const { Name, they, them, their, verb } = voices(cast).hero;
  const nature = listed([quality, flaw].filter(Boolean));
  return [
    `${Name} comes to the ball${mask && ` as the ${mask}`}${circumstance && `, ${circumstance}`}.`,
    reputation && `People call ${them} ${reputation}.`,
    nature && `In private ${they} ${verb("is", "are")} ${nature}.`,
    goal && stopped(`This is ${their} goal: ${goal}`),
  ]
    .filter(Boolean)
    .join(" ");
}

export function describeLover(cast: Cast): string {
  const { hero, lover } = voices(cast);
  const { name, virtue = "", fault = "", resistance, heroResists } = cast.lover ?? {};
  const traits = listed(["beautiful", "dangerous", virtue, fault].filter(Boolean));
  const resists = resistance
    ? ` ${(heroResists ? hero : lover).Name} resists, being ${resistance}.`
    : "";
  return `The Lover is ${name ? `${name}: ` : ""}${traits}.${resists}`;
}

/** The lines with which a game's journal begins. */
export const opening = (cast: Cast): Line[] =>
  [describeHero(cast), ...(cast.lover ? [describeLover(cast)] : [])].map((text) => ({
    text,
    story: true,
  }));
