import * as v from "valibot";
import { headingOf, MIDNIGHT, partOf, PHASES, type Game } from "#rules/six-hours/game.ts";
import { face, faces, flag, text, whole } from "#saves/format/shapes.ts";
import type { GameFormat } from "#saves/save.ts";
import { coreShape } from "./core-shape.ts";
import { draftsFromVersion2 } from "./draft-migration.ts";

/** The headings that saves held up to version 2, and the id of each. */
const VERSION_2_PARTS = new Map([
  ["Hour one", "hour-1"],
  ["Hour two", "hour-2"],
  ["Hour three", "hour-3"],
  ["Hour four", "hour-4"],
  ["Hour five", "hour-5"],
  ["Midnight", "midnight"],
  ["The Gift", "gift"],
]);

export const sixHoursFormat: GameFormat<Game> = {
  id: "six-hours",
  partOf,
  headingOf,
  migratePart: (heading) => VERSION_2_PARTS.get(heading) ?? heading,
  migrateDrafts: draftsFromVersion2,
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
    year: v.optional(whole()),
  }),
};
