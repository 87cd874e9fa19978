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

const reservesOf = (core: GameCore) => JSON.stringify([core.reserve, core.rivalReserve]);

/**
 * Plays the practice table as a scene of the first hour. The hour is not stored, so it never
 * advances.
 */
export const rollAdapter: PracticeAdapter<GameCore, Game, Move> = {
  store: practice,
  play,
  gameOn: (core) => ({ ...newGame(core.hero), ...core, phase: "scene" }),
  tableAfter: (game, before) => ({
    ...coreOf(game),
    // The Gift's plan points at dice by position, so other reserves need a new one.
    gift: reservesOf(game) === reservesOf(before) ? before.gift : null,
  }),
};

/** Plays the practice table with the Gift open. An unsettled roll is hidden, and stays stored. */
export const giftAdapter: PracticeAdapter<GameCore, Game, Move> = {
  store: practice,
  play,
  gameOn: (core) => ({
    ...newGame(core.hero),
    ...core,
    phase: "gift",
    hour: MIDNIGHT,
    roll: null,
    owed: [],
  }),
  tableAfter: (game, { roll, owed }) => ({ ...coreOf(game), roll, owed }),
};
