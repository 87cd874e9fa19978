import * as v from "valibot";
import { MIDNIGHT, partOf, PHASES, type Game } from "#rules/six-hours/game.ts";
import { face, faces, flag, text, whole } from "#saves/format/shapes.ts";
import type { GameFormat } from "#saves/save.ts";
import { coreShape } from "./core-shape.ts";

export const sixHoursFormat: GameFormat<Game> = {
  id: "six-hours",
  partOf,
  shape: v.object({
    ...coreShape.entries,
    phase: v.picklist(PHASES),
    hour: whole(1, MIDNIGHT),
    event: v.nullable(face),
    crossed: faces,
    number: whole(-9999),
    impressed: flag,
    rivalActed: flag,
    rivalSucceeded: flag,
    answers: v.object({ desire: text, hatred: text, secret: text }),
  }),
};
