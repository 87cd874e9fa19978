import { flag, nullable, optional, record, text, type Shape } from "../shapes.ts";
import { BLANK_DETAILS, BLANK_HERO } from "./cast.ts";
import { USUAL_SWITCHES } from "./switches.ts";

export const keyedLike = (model: object, shape: Shape) =>
  Object.fromEntries(Object.keys(model).map((key) => [key, shape]));

export const person = { name: text, pronouns: text };
const known = { ...person, ...keyedLike(BLANK_DETAILS, optional(text)) };
export const lover = record({
  ...known,
  virtue: text,
  fault: text,
  resistance: text,
  heroResists: flag,
});
export const rival = record({ ...known, isLover: flag });

/** Throws a RangeError unless these are valid arguments for `newGame`. */
export function assertStart(hero: unknown, heroLover: unknown, switches: unknown): void {
  if (!record(keyedLike(BLANK_HERO, text))(hero))
    throw new RangeError("A hero has text in every field of BLANK_HERO.");
  if (!nullable(lover)(heroLover))
    throw new RangeError("The Lover is null, or has every field of BLANK_LOVER.");
  if (!record(keyedLike(USUAL_SWITCHES, optional(flag)))(switches))
    throw new RangeError("Each switch is true or false.");
}
