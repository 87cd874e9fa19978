import type { Hero } from "../../rules/six-hours/cast.ts";
import { newTable, type Table } from "../../rules/six-hours/table.ts";
import { practiceTable } from "../practice.ts";
import { ownDiceBack } from "./practice-migrations.ts";
import { tableShape } from "./table-shape.ts";

export const practice = practiceTable<Table>("six-hours", tableShape, newTable(), [ownDiceBack]);

/** Whether the reader has chosen or written anything of a hero. */
export const isBegun = (hero: Hero): boolean => Object.values(hero).some(Boolean);
