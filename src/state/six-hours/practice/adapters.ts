import type { GameCore } from "#rules/six-hours/core.ts";
import { MIDNIGHT, newGame, type Game } from "#rules/six-hours/game.ts";
import { play, type Move } from "#rules/six-hours/play.ts";
import type { PracticeAdapter } from "../../practice/practice-desk.ts";
import { coreShape } from "../core-shape.ts";
import { practice } from "./store.ts";

/** A game without its clock. */
function coreOf(game: Game): GameCore {
  const fields = Object.entries(game).filter(([key]) => key in coreShape.entries);
  return Object.fromEntries(fields) as unknown as GameCore;
}

const reservesOf = (table: GameCore) => JSON.stringify([table.reserve, table.rivalReserve]);

/** A scene of the first hour, which never turns. */
export const rollAdapter: PracticeAdapter<GameCore, Game, Move> = {
  store: practice,
  play,
  gameOn: (table) => ({ ...newGame(table.hero), ...table, phase: "scene" }),
  tableAfter: (game, before) => ({
    ...coreOf(game),
    // The Gift's plan points at dice by position, so other reserves need a new one.
    gift: reservesOf(game) === reservesOf(before) ? before.gift : null,
  }),
};

/** Midnight, with the Gift open. A roll that is not yet settled waits in its own scene. */
export const giftAdapter: PracticeAdapter<GameCore, Game, Move> = {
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
  tableAfter: (game, { roll, owed }) => ({ ...coreOf(game), roll, owed }),
};
