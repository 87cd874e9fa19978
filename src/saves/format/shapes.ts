import * as v from "valibot";
import { isFace, isWhole, type Face } from "#rules/dice.ts";
import { LIMITS, pastLimit } from "../limits.ts";

export const text = v.string();
export const flag = v.boolean();
export const texts = v.array(text);
export const whole = (least = 0, most: number = LIMITS.count) =>
  v.pipe(
    v.custom<number>((n) => isWhole(n as number, least, most === LIMITS.count ? Infinity : most)),
    v.maxValue(most, pastLimit(most, "dice in one place")),
  );
export const face = v.custom<Face>(isFace);
export const faces = v.pipe(
  v.array(face),
  v.maxLength(LIMITS.faces, pastLimit(LIMITS.faces, "dice in one row")),
);

/** Whether a value was well formed but too large. The issue's message then names the limit. */
export const isPastLimit = ({ type, requirement }: v.GenericIssue): boolean =>
  (type === "max_value" && requirement === LIMITS.count) ||
  (type === "max_length" && requirement === LIMITS.faces);

export const drafts = v.record(text, text);
export const lines = v.array(v.object({ text, dice: v.optional(faces), story: v.optional(flag) }));

export const question = v.object({
  id: text,
  text,
  about: v.optional(text),
  lead: v.optional(text),
  fate: v.optional(text),
});
export const manuscript = v.object({
  wording: v.record(text, text),
  omitted: v.record(text, flag),
  moved: v.record(text, v.object({ at: text, rank: v.pipe(v.number(), v.finite()) })),
});

export const listOf = <T>(length: number, item: v.GenericSchema<T>) =>
  v.custom<T[]>((list) => v.is(v.array(item), list) && list.length === length);

/** An object with the keys of a model, all of one shape. */
export const keyedLike = <K extends string, T>(
  model: Record<K, unknown>,
  value: v.GenericSchema<T>,
) =>
  v.object(
    Object.fromEntries(Object.keys(model).map((key) => [key, value])),
  ) as unknown as v.GenericSchema<Record<K, T>>;
