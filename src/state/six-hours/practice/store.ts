import type { Hero } from "#rules/six-hours/cast.ts";
import { newCore, type GameCore } from "#rules/six-hours/core.ts";
import { practiceTable } from "../../practice/practice-table.ts";
import { coreShape } from "../core-shape.ts";
import { fromVersion1, fromVersion2 } from "./migrations.ts";

export const practice = practiceTable<GameCore>("six-hours", coreShape, newCore(), [
  fromVersion1,
  fromVersion2,
]);

/** Whether the reader has chosen or written anything of a hero. */
export const isBegun = (hero: Hero): boolean => Object.values(hero).some(Boolean);
