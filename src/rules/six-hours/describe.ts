import type { Line } from "../move.ts";
import { listed, stopped, unstopped } from "../words.ts";
import type { Cast, Guest } from "./cast.ts";
import { voices } from "./voice.ts";

export function describeHero(cast: Cast): string {
  const { mask, circumstance, reputation, quality, flaw, goal } = cast.hero;
  const { Name, they, them, their, verb } = voices(cast).hero;
  const nature = listed([quality, flaw].map(unstopped).filter(Boolean));
  return [
    stopped(
      `${Name} comes to the ball${mask && ` as the ${unstopped(mask)}`}${circumstance && `, ${circumstance}`}`,
    ),
    reputation && stopped(`People call ${them} ${reputation}`),
    nature && stopped(`In private ${they} ${verb("is", "are")} ${nature}`),
    goal && stopped(`This is ${their} goal: ${goal}`),
  ]
    .filter(Boolean)
    .join(" ");
}

export function describeLover(cast: Cast): string {
  const { hero, lover } = voices(cast);
  const { name, virtue = "", fault = "", resistance, heroResists } = cast.lover ?? {};
  const traits = listed(["beautiful", "dangerous", virtue, fault].map(unstopped).filter(Boolean));
  const resists = resistance
    ? ` ${stopped(`${(heroResists ? hero : lover).Name} resists, being ${resistance}`)}`
    : "";
  return stopped(`The Lover is ${name ? `${name}: ` : ""}${traits}`) + resists;
}

export function describeGuest({ name, station, mask }: Guest): string {
  const who = station.trim() ? `${name}, ${station}` : name;
  return stopped(mask ? `Behind the ${unstopped(mask)} is ${who}` : `Among the guests is ${who}`);
}

/** The lines with which a game's journal begins. */
export const opening = (cast: Cast): Line[] =>
  [describeHero(cast), ...(cast.lover ? [describeLover(cast)] : [])].map((text) => ({
    text,
    story: true,
  }));
