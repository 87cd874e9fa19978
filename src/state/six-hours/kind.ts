import * as v from "valibot";
import { MIDNIGHT, partOf, PHASES, type Game } from "../../rules/six-hours/game.ts";
import type { Kind } from "../../saves/save.ts";
import { face, faces, flag, text, whole } from "../../saves/shapes.ts";
import { tableShape } from "./table-shape.ts";

export const sixHoursKind: Kind<Game> = {
  id: "six-hours",
  partOf,
  shape: v.object({
    ...tableShape.entries,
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
