import * as fc from "fast-check";
import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { sixHours } from "#rules/index.ts";
import { opening } from "#rules/six-hours/describe.ts";
import { diceBySpot } from "#rules/six-hours/dice-by-spot.ts";
import { anySeed, anySwitches, chance, seeded } from "../support/chance.ts";
import { sixHoursMoves } from "../support/six-hours-player.ts";

const { BLANK_HERO, newGame, play, USUAL_SWITCHES } = sixHours;

/** Plays a random evening, with the odd correction, and calls back with each move made. */
function evening(seed, start, visit, reword = (move) => move) {
  const random = chance(seed);
  for (let game = start; game.phase !== "ended";) {
    const value = random.faces(random.below(6)).join(" ");
    const corrections = random.flip(20)
      ? [{ type: "correct", group: "Dice", label: "Your reserve", value }]
      : [];
    for (const move of [...corrections, ...sixHoursMoves(game, random)]) {
      const played = play(game, reword(move));
      if (!played.ok) continue;
      visit(game, played);
      game = played.game;
      break;
    }
  }
}

const sorted = (layout) =>
  Object.fromEntries(
    Object.entries(layout).flatMap(([spot, dice]) =>
      dice.length ? [[spot, dice.toSorted()]] : [],
    ),
  );

test("moving the dice as the events say gives the table as it now lies", () => {
  const kinds = new Set();
  fc.assert(
    fc.property(anySeed, anySwitches(USUAL_SWITCHES), (seed, switches) =>
      evening(seed, newGame(BLANK_HERO, null, switches), (before, { game, events }) => {
        const layout = diceBySpot(before);
        for (const event of events) {
          kinds.add(event.type);
          if (event.type !== "dice") continue;
          assert.equal(event.faces.length, event.count);
          for (const face of event.faces) {
            if (event.from !== "cup") {
              assert(layout[event.from]?.includes(face), `no ${face} lay at ${event.from}`);
              layout[event.from].splice(layout[event.from].indexOf(face), 1);
            }
            if (event.to !== "spent") (layout[event.to] ??= []).push(face);
          }
        }
        assert.deepEqual(sorted(layout), sorted(diceBySpot(game)));
        const said = (type) => events.some((event) => event.type === type);
        assert.equal(said("hour"), game.hour !== before.hour);
        assert.equal(said("unmasked"), !before.rival && !!game.rival);
        assert.equal(said("number"), game.number !== before.number);
      }),
    ),
    seeded(60),
  );
  expect(kinds.size, "kinds of happening that the games reported").toBe(13);
});

test("typed text that ends in a full stop never gets a second", () => {
  const TYPED =
    /^(name|goal|danger|text|condition|partner|hinder|help|place|station|mask|virtue|fault|resistance|reputation|quality|flaw|circumstance)$/;
  const withStops = (value) =>
    JSON.parse(JSON.stringify(value), (key, text) => (TYPED.test(key) ? `${text}x.` : text));
  const check = (lines) => lines.forEach(({ text }) => assert.doesNotMatch(text, /\.\./));
  const start = newGame(withStops(BLANK_HERO));
  check(opening(start));
  fc.assert(
    fc.property(anySeed, (seed) => evening(seed, start, (_, { lines }) => check(lines), withStops)),
    seeded(30),
  );
});
