import * as fc from "fast-check";
import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { BLANK_HERO, newGame, USUAL_SWITCHES } from "#rules/six-hours/index.ts";
import { parseStored } from "#saves/format/parse.ts";
import { makeMove, redo, undo } from "#saves/journal/undo.ts";
import { newSave } from "#saves/save.ts";
import { sixHours } from "#state/six-hours/definition.ts";
import { anySeed, anySwitches, chance, seeded } from "../support/chance.ts";
import { sixHoursMoves } from "../support/six-hours-player.ts";

const reimported = (save) => parseStored(JSON.stringify(save), [sixHours]).save;

/** The hero's faces in the reserve and on the table, counted by face. */
function tally(...lists) {
  const counts = Array(7).fill(0);
  for (const [sign, faces] of lists) for (const face of faces) counts[face] += sign;
  return counts;
}
const heroDice = (game) => [...game.reserve, ...(game.roll?.dice ?? [])];

function checkDice(before, move, after) {
  const [gained, spent] = [[], []];
  if (move.type === "roll") gained.push(...move.faces);
  if (move.type === "bank") gained.push(move.face);
  if (move.type === "settle") spent.push(...before.roll.placed.map((die) => before.roll.dice[die]));
  if (move.type === "reroll") {
    const old = (before.roll.hinder ? Math.max : Math.min)(...before.roll.dice);
    spent.push(old);
    gained.push((before.roll.hinder ? Math.min : Math.max)(old, move.face));
  }
  assert.deepEqual(
    tally([1, heroDice(before)], [1, gained], [-1, spent]),
    tally([1, heroDice(after)]),
  );
  const rival =
    move.type === "thwart"
      ? before.rivalReserve.with(move.die, move.face)
      : [...before.rivalReserve, ...(move.type === "end-hour" ? move.faces : [])];
  assert.deepEqual(after.rivalReserve, rival);
  const laid = [...(after.gift?.negating ?? []), ...(after.gift?.outcomes ?? [])].filter(
    (die) => die !== null,
  );
  assert.equal(new Set(laid).size, laid.length, "a die is used twice at the Gift");
}

test("1,000 random evenings end, keep their limits and dice, undo cleanly and survive export", () => {
  const made = new Set();
  fc.assert(
    fc.property(anySeed, anySwitches(USUAL_SWITCHES), (seed, switches) => {
      const random = chance(seed);
      let save = newSave(sixHours, "A game", newGame(BLANK_HERO, null, switches), []);
      const hours = Array.from({ length: 6 }, () => ({ progress: 0, impress: 0 }));
      for (let turn = 0; save.game.phase !== "ended"; turn++) {
        assert(turn < 2000, "the game does not end");
        const before = save;
        const move = sixHoursMoves(before.game, random).find(
          (tried) => (save = makeMove(sixHours, before, tried).save) !== before,
        );
        assert(move, "there is no legal move");
        made.add(move.type);

        const hour = hours[Math.min(before.game.hour, 5)];
        hour.progress += move.type === "bank" ? 1 : (move.progress?.length ?? 0);
        hour.impress += move.type === "impress";
        assert(hour.progress <= 2 && hour.impress <= 1, "an hourly limit is passed");
        assert(save.game.rivalReserve.length <= save.game.hour);
        checkDice(before.game, move, save.game);

        const undone = undo(sixHours, save);
        assert.deepEqual(undone.game, before.game);
        assert.deepEqual(redo(sixHours, undone), save);
        // Each state goes through a file with its last move; the whole history does so at the end.
        const brief = { ...save, journal: save.journal.slice(-1), undo: save.undo.slice(-1) };
        assert.deepEqual(reimported(brief), JSON.parse(JSON.stringify(brief)));
      }
      assert.equal(new Set(save.game.crossed).size, 5);
      assert.deepEqual(reimported(save), JSON.parse(JSON.stringify(save)));
    }),
    seeded(1000),
  );
  expect(made.size, "kinds of move that the games exercised").toBe(41);
});
