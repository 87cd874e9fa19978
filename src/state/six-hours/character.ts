import * as v from "valibot";
import type { Cast } from "#rules/six-hours/cast.ts";
import { heroShape, loverShape } from "./core-shape.ts";

/** What a share link holds. */
export type Character = Pick<Cast, "hero" | "lover">;

export const characterShape: v.GenericSchema<Character> = v.object({
  hero: heroShape,
  lover: loverShape,
});
