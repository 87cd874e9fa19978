import * as fc from "fast-check";
import assert from "node:assert/strict";
import * as v from "valibot";
import { expect, test } from "vitest";
import { READY_MADE } from "#data/midnight-and-sea/characters.data.ts";
import { newGame, play, USUAL_SWITCHES } from "#rules/midnight-and-sea/index.ts";
import { midnightAndSeaFormat } from "#state/midnight-and-sea/format.ts";
import { anySeed, anySwitches, chance, seeded } from "../support/chance.ts";
import { seaMoves } from "../support/sea-player.ts";

const total = (things) => things.reduce((sum, thing) => sum + (thing?.dice ?? 0), 0);
const lists = (sheet) => [sheet.midnight, sheet.sea];
const owned = (sheet) =>
  total(lists(sheet).map((list) => ({ dice: list.pool + total(list.slots) })));
const inPlay = ({ kitty, situation, players }) =>
  kitty +
  situation.stake +
  total(situation.shares) +
  total(players.map(({ sheet }) => ({ dice: owned(sheet) })));
const key = ({ name }) => name.toLowerCase().replace(/\s/g, "");

/** The dice that a move creates, less those that it destroys, worked out from the rules as written. */
function created(game, move) {
  const { sheet, setting } = game.players[game.voyager];
  const navigator = game.players[(game.voyager + 1) % game.players.length];
  switch (move.type) {
    case "frame":
      return Number(move.items.some((item) => navigator.circled.includes(item)));
    case "cross":
      return move.slot === null ? 0 : -1;
    case "slip":
      return setting === "midnight" && owned(sheet) ? -1 : 0;
    case "helper":
      return game.players[move.seat].setting === setting ? -1 : -2;
    case "unburn":
      return navigator.sheet[move.side].burned[move.burned].dice - 1;
    case "roll": {
      const raise = total(
        move.liabilities
          .map((at) => sheet.liabilities[at])
          .map(({ brought, value }) => ({ dice: brought ? 0 : value })),
      );
      const stake = Math.min(5, game.situation.stake + Math.min(raise, game.kitty));
      const bonus = move.faces.filter((face) => face === (setting === "sea" ? 6 : 1)).length;
      return (
        bonus -
        (Math.max(...move.faces) > stake ? 0 : sheet[setting].slots[game.situation.slot].dice)
      );
    }
    default:
      return 0;
  }
}

test("1,000 random tables end, conserve their dice, keep burned names burned and stake at most 5", () => {
  const made = new Set();
  fc.assert(
    fc.property(
      anySeed,
      fc.integer({ min: 2, max: 8 }),
      anySwitches(USUAL_SWITCHES),
      (seed, players, switches) => {
        const random = chance(seed);
        let { game } = newGame(
          READY_MADE.slice(0, players).map((sheet) => ({ name: "", sheet })),
          random.below(players),
          switches,
        );
        const burned = game.players.map(() => new Set());
        for (let turn = 0; game.phase !== "ended"; turn++) {
          assert(turn < 5000, "the game does not end");
          const before = game;
          const move = seaMoves(before, random).find((tried) => (game = play(before, tried).game));
          assert(move, `there is no legal move at ${before.phase}`);
          made.add(move.type);

          assert.equal(
            inPlay(game),
            inPlay(before) + created(before, move),
            `dice are not conserved by ${move.type}`,
          );
          assert(game.situation.stake <= 5 && game.kitty >= 0);
          if (move.type === "unburn") {
            const seat = (before.voyager + 1) % players;
            burned[seat].delete(key(before.players[seat].sheet[move.side].burned[move.burned]));
          }
          game.players.forEach(({ sheet }, seat) => {
            for (const list of lists(sheet)) {
              for (const entry of list.burned) burned[seat].add(key(entry));
              assert(
                list.pool >= 0 &&
                  list.slots.every(
                    (entry) => !entry || (entry.dice > 0 && !burned[seat].has(key(entry))),
                  ),
              );
            }
          });
          if (random.flip(10)) assert.deepEqual(v.parse(midnightAndSeaFormat.shape, game), game);
        }
      },
    ),
    seeded(1000),
  );
  expect(made.size, "kinds of move that the games exercised").toBe(28);
});
