import * as v from "valibot";
import { BLANK_HERO } from "../../rules/six-hours/cast.ts";
import { USUAL_SWITCHES } from "../../rules/six-hours/switches.ts";
import { kept } from "../kept.ts";
import { tableShape } from "./table-shape.ts";

const { hero, switches } = tableShape.entries;

/** The hero being made on the play page, kept so that a reload loses nothing. */
export const setup = kept("setup:six-hours", v.object({ hero, switches }), {
  hero: BLANK_HERO,
  switches: USUAL_SWITCHES,
});
