import * as v from "valibot";
import { BLANK_HERO } from "#rules/six-hours/cast.ts";
import { USUAL_SWITCHES } from "#rules/six-hours/switches.ts";
import { persisted } from "../persisted.ts";
import { coreShape } from "./core-shape.ts";

const { hero, switches } = coreShape.entries;

/** The hero being made on the play page. */
export const setup = persisted("setup:six-hours", v.object({ hero, switches }), {
  hero: BLANK_HERO,
  switches: USUAL_SWITCHES,
});
