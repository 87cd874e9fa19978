import { MIDNIGHT, newGame, type Game } from "../../rules/six-hours/game.ts";
import { play, type Move } from "../../rules/six-hours/play.ts";
import type { Table } from "../../rules/six-hours/table.ts";
import type { PracticeScene } from "../practice-desk.ts";
import { practice } from "./practice.ts";
import { tableShape } from "./table-shape.ts";

/** A game without its clock. */
function tableOf(game: Game): Table {
  const fields = Object.entries(game).filter(([key]) => key in tableShape.entries);
  return Object.fromEntries(fields) as unknown as Table;
}

const reservesOf = (table: Table) => JSON.stringify([table.reserve, table.rivalReserve]);

/** A scene of the first hour, which never turns. */
export const rollScene: PracticeScene<Table, Game, Move> = {
  store: practice,
  play,
  gameOn: (table) => ({ ...newGame(table.hero), ...table, phase: "scene" }),
  tableAfter: (game, before) => ({
    ...tableOf(game),
    // The Gift's plan points at dice by position, so other reserves need a new one.
    gift: reservesOf(game) === reservesOf(before) ? before.gift : null,
  }),
};

/** Midnight, with the Gift open. A roll that is not yet settled waits in its own scene. */
export const giftScene: PracticeScene<Table, Game, Move> = {
  store: practice,
  play,
  gameOn: (table) => ({
    ...newGame(table.hero),
    ...table,
    phase: "gift",
    hour: MIDNIGHT,
    roll: null,
    owed: [],
  }),
  tableAfter: (game, { roll, owed }) => ({ ...tableOf(game), roll, owed }),
};
