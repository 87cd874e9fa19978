import { describe, expect, test } from "vitest";
import { sum } from "#rules/dice.ts";
import { diceBySpot } from "#rules/midnight-and-sea/events.ts";
import { itemsOf } from "#rules/midnight-and-sea/lists.ts";
import { play } from "#rules/midnight-and-sea/play.ts";
import { isOver } from "#rules/midnight-and-sea/progress.ts";
import { playAll } from "#rules/move.ts";
import { chance, runs } from "../../support/chance.ts";
import { seaMoves } from "../../support/sea-player.ts";
import { newVoyage } from "../../support/story.ts";

const frame = (...items) => ({ type: "frame", items, text: "" });
const strike = (item) => ({ type: "strike", item, struck: true, quiet: true });
const staked = (dice) => [
  frame("Priest", "Dog"),
  { type: "choose", slot: 0 },
  { type: "stake", dice },
];
const roll = (...faces) => ({ type: "roll", faces, assets: [], liabilities: [] });
const [reframe, fade] = [{ type: "reframe" }, { type: "fade" }];
const table = (changes = {}) => ({ ...newVoyage(3).game, ...changes });

function after(game, ...moves) {
  const played = playAll(play, game, moves.flat());
  if (!played.ok) throw new Error(played.reason);
  return played.game;
}

/** The dice that are nobody's yet, and each player's own, with the values of what they hold. */
const holdings = (game) => ({
  total: sum([...diceBySpot(game).values()]),
  unowned: game.kitty + diceBySpot(game).get("stake"),
  held: game.players.map(({ sheet }) =>
    [sheet.assets, sheet.liabilities].map((items) => items.map(({ value }) => value)),
  ),
});

test("at any moment of a game, a pause's moves write nothing, and no die is lost or gained", () => {
  const phases = new Set();
  for (let seed = 1; seed <= runs(40); seed++) {
    const random = chance(seed);
    for (let game = table(); !isOver(game);) {
      for (const move of [reframe, fade, strike(random.pick(itemsOf("midnight")))]) {
        const played = play(game, move);
        if (!played.ok) continue;
        phases.add(game.phase);
        expect([played.lines, holdings(played.game)]).toEqual([[], holdings(game)]);
      }
      const next = seaMoves(game, random).map((move) => play(game, move));
      game = next.find(({ ok }) => ok)?.game ?? game;
    }
  }
  expect([...phases]).toEqual(expect.arrayContaining(["roll", "failed", "penalty", "divide"]));
});

describe("setting a scene again", () => {
  test("returns the stake, and keeps the turn and any burn", () => {
    const game = after(table(), staked(4), roll(2, 2, 2), reframe);
    expect(game).toMatchObject({ phase: "frame", turn: 1, voyager: 0, kitty: 24 });
    expect(game.players[0].sheet.midnight.burned).toHaveLength(1);
  });
  test("earns no die for the items that its first framing circled", () => {
    const game = after(table(), staked(1), reframe, frame("Dog"));
    expect(game.players[1].sheet.sea.pool).toBe(table().players[1].sheet.sea.pool);
  });
  test("drops a suspended situation that was about to resume", () => {
    const game = table();
    game.players[0].suspended = { items: ["Gun"], text: "" };
    expect(after(game, reframe, frame("Dog")).situation.items).toEqual(["Dog"]);
  });
  test("costs no circled item's die if nothing had been framed", () => {
    const game = table();
    game.players[1].circled = ["Dog"];
    const { pool } = game.players[1].sheet.sea;
    expect(after(game, reframe, frame("Dog")).players[1].sheet.sea.pool).toBe(pool + 1);
  });
  test("is refused once the dice have won it", () => {
    expect(play(after(table(), staked(1), roll(6, 6, 6)), reframe).ok).toBe(false);
  });
});

describe("fading to black", () => {
  test("passes the turn, and does not end the game on the last dice", () =>
    expect(after(table({ kitty: 3 }), staked(3), fade)).toMatchObject({
      phase: "frame",
      voyager: 2,
      kitty: 3,
    }));
  test("leaves winnings to be divided", () =>
    expect(after(table(), staked(2), roll(6, 6, 6), fade)).toMatchObject({
      phase: "divide",
      situation: { faded: true, shares: [{ seat: 0, dice: 2 }] },
    }));
});

describe("a struck item", () => {
  test("leaves the situation, the circles, the suspended situations and the sheets", () => {
    const game = after(table(), staked(1));
    game.players[1].sheet.assets.push({ item: "Dog", value: 2 });
    game.players[2].suspended = { items: ["Dog"], text: "" };
    const { struck, ...rest } = after(game, strike("Dog"));
    expect(struck).toEqual(["Dog"]);
    expect(JSON.stringify(rest)).not.toContain("Dog");
    expect(rest.situation.items).toEqual(["Priest"]);
    expect(rest.players[2].suspended.items).toHaveLength(1);
  });
  test.each([
    [[], frame("Gun")],
    [[staked(1), roll(6, 6, 6), { type: "divide", toSea: 0 }], { type: "grant", item: "Gun" }],
    [[staked(4), roll(2, 2, 2), { type: "retry", slot: 1 }], { type: "impose", item: "Gun" }],
  ])("is refused (%#)", (moves, move) =>
    expect(play(after(table(), strike("Gun"), ...moves), move).reason).toBe("That item is struck."),
  );
});

describe("the ending", () => {
  const turn = [frame("Dog"), fade];
  const lastRound = (on) => ({ type: "last-round", on });
  test("of a last round comes when everyone has been Voyager once more", () => {
    const game = after(table(), turn, lastRound(true), turn, turn);
    expect(game.phase).toBe("frame");
    expect(after(game, turn)).toMatchObject({ phase: "epilogue", turn: 4, ending: "last-round" });
    expect(after(game, lastRound(false), turn).phase).toBe("frame");
  });
  test.each([
    [
      "kitty",
      [staked(3), roll(6, 6, 6), { type: "divide", toSea: 0 }, { type: "grant", item: "Dog" }],
    ],
    ["last-dice", [staked(3), roll(2, 2, 2), { type: "give-up" }]],
    ["agreed", [{ type: "end-early" }]],
  ])("records its reason: %s", (ending, moves) =>
    expect(after(table({ kitty: 3 }), ...moves).ending).toBe(ending),
  );
});
