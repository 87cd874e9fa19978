import { describe, expect, test } from "vitest";
import { READY_MADE } from "#data/midnight-and-sea/characters.data.ts";
import { midnightAndSea } from "#rules/index.ts";
import { fieldsOf } from "#rules/midnight-and-sea/correctable-fields.ts";
import { wrongPerson } from "#rules/midnight-and-sea/person-hint.ts";
import { isOut } from "#rules/midnight-and-sea/sheet/entries.ts";
import { movesOf } from "../support/moves.ts";

const { blankSheet, missingFrom, newGame, play, USUAL_SWITCHES } = midnightAndSea;
const { after, why } = movesOf(play);

/** Wren is Voyager, with Reactions of 3, 2 and 1 dice on lines 0, 1 and 4, and 6 dice in each pool. */
function table(switches = {}, arrange = () => {}, players = 3) {
  const { game } = newGame(
    READY_MADE.slice(0, players).map((sheet) => ({ name: "", sheet })),
    0,
    { ...USUAL_SWITCHES, ...switches },
  );
  arrange(game, game.players[0].sheet);
  return game;
}
const frame = (items = ["Dog"]) => ({ type: "frame", items, text: "rain" });
const facing = (game, dice, slot = 0) =>
  after(game, frame(), { type: "choose", slot }, { type: "stake", dice });
const roll = (faces, brought = {}) => ({
  type: "roll",
  faces,
  assets: [],
  liabilities: [],
  ...brought,
});
const divide = (toSea = 0) => ({ type: "divide", toSea });
const grant = { type: "grant", item: "Orca" };
const giveUp = { type: "give-up" };
const wren = (game) => game.players[0].sheet;
const osei = (game) => game.players[1].sheet;
const NONE = Array(6).fill(null);

describe("setup", () => {
  test("the kitty holds 8 dice a player", () =>
    expect([table().kitty, table({}, undefined, 8).kitty]).toEqual([24, 64]));
  test("one player is too few", () =>
    expect(newGame([{ name: "", sheet: READY_MADE[0] }]).reason).toMatch(/2 to 8/));
  test("ready-made characters are legal under both readings", () =>
    expect(
      READY_MADE.flatMap((sheet) => [...missingFrom(sheet, false), ...missingFrom(sheet, true)]),
    ).toEqual([]));
  test("twelve in all leaves six a side nothing in the pools", () =>
    expect(wren(table({ twelveInAll: true })).sea.pool).toBe(0));
  test("a blank sheet says what it lacks", () => {
    expect(missingFrom(blankSheet(), false)).toContain("Commit 6 dice more to Actions.");
    expect(missingFrom(blankSheet(), true)).toContain(
      "Commit 6 dice more to Reactions and Actions.",
    );
  });
});

describe("a situation", () => {
  test("items come from the Voyager's setting", () =>
    expect(why(table(), frame(["Orca"]))).toMatch(/lists of Midnight/));
  test("only an earlier circle pays, and only one die", () => {
    expect(osei(after(table(), frame(["Dog", "Gun"]))).sea.pool).toBe(6);
    expect(
      osei(
        after(
          table({}, (game) => (game.players[1].circled = ["Dog", "Gun"])),
          frame(["Dog", "Gun"]),
        ),
      ).sea.pool,
    ).toBe(7);
  });
  test("a die equal to the stake does not resolve, and 1s still pay", () => {
    const game = after(facing(table(), 4), roll([4, 1, 1]));
    expect(game.phase).toBe("failed");
    expect(wren(game).midnight).toMatchObject({
      pool: 8,
      burned: [{ name: "runs for the rooftops", dice: 3 }],
    });
  });
  test("a success pays both players, and the turn passes to the right", () => {
    const game = after(facing(table(), 3), roll([6, 4, 3]), divide(1), grant);
    expect([wren(game).midnight.pool, wren(game).sea.pool, game.kitty, game.voyager]).toEqual([
      8, 7, 21, 2,
    ]);
    expect(osei(game).assets).toEqual([{ item: "Orca", value: 2 }]);
  });
  test("under the switch a lone winning die skips the reward", () =>
    expect(after(facing(table({ assetLessOne: true }), 3), roll([6, 2, 2]), divide()).phase).toBe(
      "frame",
    ));
  test("unburning costs a die and needs two", () => {
    const burned = [
      { name: "a", dice: 1, slot: 0 },
      { name: "b", dice: 3, slot: 0 },
    ];
    const game = after(
      facing(
        table({}, (start) => (osei(start).sea.burned = burned)),
        1,
      ),
      roll([6, 6, 6]),
      divide(),
    );
    expect(why(game, { type: "unburn", side: "sea", burned: 0, slot: 0 })).toMatch(/2 or more/);
    expect(
      osei(after(game, { type: "unburn", side: "sea", burned: 1, slot: 0 })).sea.slots[0],
    ).toEqual({ name: "b", dice: 2 });
  });
  test("a blank choice fails without a roll or a burn", () => {
    const game = facing(table(), 2, 5);
    expect([game.phase, wren(game).midnight.burned, game.situation.mayRelate]).toEqual([
      "failed",
      [],
      false,
    ]);
  });
  test("an Asset adds dice and is lost with a failure", () => {
    const game = facing(
      table({}, (_, sheet) => sheet.assets.push({ item: "Car", value: 2 })),
      5,
    );
    expect(why(game, roll([1, 2, 3], { assets: [0] }))).toMatch(/5 dice/);
    expect(wren(after(game, roll([2, 2, 2, 2, 2], { assets: [0] }))).assets).toEqual([]);
  });
  test("a Liability raises the stake once, never past 5, and goes with a success", () => {
    const failed = after(
      facing(table(), 4),
      roll([2, 2, 2]),
      { type: "retry", slot: 1 },
      { type: "impose", item: "Gun" },
      roll([5, 5], { liabilities: [0] }),
    );
    expect([failed.situation.stake, failed.kitty, wren(failed).liabilities[0].value]).toEqual([
      5, 19, 2,
    ]);
    expect(
      wren(after(failed, { type: "retry", slot: 4 }, { type: "spare" }, roll([6]))).liabilities,
    ).toEqual([]);
    expect([after(failed, giveUp).kitty, wren(after(failed, giveUp)).liabilities]).toEqual([
      24,
      [{ item: "Gun", value: 2 }],
    ]);
  });
  test("converting moves a Reaction that is not being rolled", () => {
    const game = after(facing(table(), 5), roll([2, 2, 2]), { type: "retry", slot: 1 });
    expect(why(game, { type: "convert", from: 1, to: 2 })).toMatch(/not the one being rolled/);
    expect(wren(after(game, { type: "convert", from: 4, to: 2 })).sea.slots[2]).toEqual({
      name: "sells a secret",
      dice: 1,
    });
  });
  test("a related entry goes on the other list, once, and never repeats a burned name", () => {
    const game = after(facing(table(), 5), roll([2, 2, 2]));
    const relate = (name, slot = 2) => ({ type: "relate", pool: "midnight", slot, name, dice: 2 });
    expect(why(game, relate(" Runs  for the ROOF tops"))).toMatch(/has burned/);
    expect(wren(after(game, relate("flying")))).toMatchObject({
      midnight: { pool: 4 },
      sea: { pool: 6 },
    });
    expect(why(after(game, relate("flying")), relate("diving", 3))).toMatch(/once/);
  });
});

describe("crossing and slips", () => {
  test("crossing takes a die off an entry, erasing it at 0", () => {
    const game = after(table(), { type: "cross", slot: 4 });
    expect([
      game.players[0].setting,
      wren(game).midnight.slots[4],
      wren(game).midnight.burned,
    ]).toEqual(["sea", null, []]);
  });
  test("a slip at SEA is free, and loses the situation", () => {
    const game = after(table(), { type: "cross", slot: 0 }, frame(["Orca"]), { type: "slip" });
    expect(game.players[0]).toMatchObject({ setting: "midnight", suspended: null });
  });
  test("a slip in Midnight costs a die, and the situation comes back", () => {
    const staked = facing(table(), 3);
    expect(why(staked, { type: "slip" })).toMatch(/Choose the die/);
    const slipped = after(staked, { type: "slip", forfeit: { side: "sea", slot: null } });
    expect([slipped.kitty, wren(slipped).sea.pool, slipped.voyager]).toEqual([24, 5, 2]);
    const back = after({ ...slipped, voyager: 0 }, { type: "cross", slot: 0 });
    expect(why(back, frame())).toMatch(/suspended/);
    const resumed = after(back, { type: "resume" });
    expect([resumed.situation.text, resumed.situation.stake, osei(resumed).sea.pool]).toEqual([
      "rain",
      0,
      6,
    ]);
  });
  test.each([
    ["midnight", "She runs. Then I fall.", "I"],
    ["midnight", `“I won't,” she says. "Not my dog." 'I can't go,' he says.`, undefined],
    ["midnight", "It's Wren's dog, and it's mine.", "mine"],
    ["midnight", "The time is meant for enemies.", undefined],
    ["sea", "I dive, and then she surfaces.", "she"],
    ["sea", "I hear the shell say “she is here”.", undefined],
  ])("in %s, %j hints at %s", (setting, text, word) =>
    expect(wrongPerson(text, setting)).toBe(word),
  );
});

describe("the end", () => {
  const low = (switches) =>
    facing(
      table(switches, (game) => (game.kitty = 2)),
      2,
    );
  test("a stake cannot exceed the kitty", () =>
    expect(() =>
      facing(
        table({}, (game) => (game.kitty = 2)),
        3,
      ),
    ).toThrow(/only 2 dice/));
  test("the last dice end the game even if they are not won, unless switched", () => {
    expect(after(low(), roll([2, 2, 2]), giveUp).phase).toBe("epilogue");
    expect(after(low({ lastDiceReturn: true }), roll([2, 2, 2]), giveUp)).toMatchObject({
      phase: "frame",
      kitty: 2,
    });
  });
  test.each([
    [{ seenBurn: true, pool: 0 }, false, true],
    [{ seenBurn: true, pool: 1 }, false, false],
    [{ seenBurn: false, pool: 0 }, false, false],
    [{ seenBurn: true, pool: 0 }, true, false],
  ])("an empty list with %o, both needed: %s, is out: %s", (list, outNeedsBoth, out) =>
    expect(isOut({ ...READY_MADE[0], sea: { ...list, slots: NONE } }, { outNeedsBoth })).toBe(out),
  );
  test("a player who is out is skipped as Voyager", () => {
    const game = table({}, (start) =>
      Object.assign(start.players[2].sheet.sea, { slots: NONE, pool: 0, seenBurn: true }),
    );
    expect(after(facing(game, 1, 5), giveUp).voyager).toBe(1);
  });
  test("a Voyager with nothing live must buy, or else crosses free", () => {
    const emptied = (pool) =>
      table({}, (_, sheet) => Object.assign(sheet.midnight, { slots: NONE, pool }));
    expect(why(emptied(1), frame())).toMatch(/buy one/);
    expect(after(emptied(0), { type: "cross", slot: null }).players[0].setting).toBe("sea");
  });
  test("spending the very last die on a crossing hands the turn on", () => {
    const game = table({}, (_, sheet) => {
      Object.assign(sheet.midnight, { slots: NONE.with(0, { name: "last", dice: 1 }), pool: 0 });
      Object.assign(sheet.sea, { slots: NONE, pool: 0 });
    });
    expect(after(game, { type: "cross", slot: 0 }).voyager).toBe(2);
  });
});

describe("optional rules", () => {
  const helper = (seat, slot, role, selfPaid = false) => ({
    type: "helper",
    seat,
    slot,
    role,
    selfPaid,
    fromSea: 0,
  });
  test("helping is off unless chosen", () =>
    expect(why(facing(table(), 3), helper(2, 0, "asset"))).toMatch(/without Helping/));
  test("an Asset helper from the other setting costs 2, and the Voyager keeps the remainder", () => {
    const start = table({ helping: true }, (game) => (game.players[2].setting = "sea"));
    const game = after(facing(start, 5), helper(2, 1, "asset"), roll([6, 2, 2, 2, 2]));
    expect([wren(game).midnight.pool, game.situation.shares]).toEqual([
      4,
      [
        { seat: 0, dice: 3 },
        { seat: 2, dice: 2 },
      ],
    ]);
  });
  test("a Liability helper raises the stake and shares the Asset", () => {
    const staked = facing(table({ helping: true }), 1);
    expect(why(staked, helper(1, 1, "liability", true))).toMatch(/Only the Audience/);
    const game = after(staked, helper(2, 0, "liability", true), roll([6, 5, 4]), divide(), grant);
    expect([game.kitty, ...game.players.map(({ sheet }) => sheet.assets[0]?.value)]).toEqual([
      21,
      undefined,
      2,
      1,
    ]);
  });
  test("an award that empties the kitty ends the game", () => {
    const start = table({ audience: true, lastDiceReturn: true }, (game) => (game.kitty = 2), 4);
    const game = after(facing(start, 1, 5), giveUp);
    expect(game.waiting).toEqual([2, 3]);
    expect(after(game, { type: "award", navigator: "sea", voyager: "midnight" }).phase).toBe(
      "epilogue",
    );
  });
});

test("every field writes back what it reads", () => {
  const game = after(
    facing(table(), 4),
    roll([2, 2, 2]),
    { type: "retry", slot: 1 },
    { type: "impose", item: "Gun" },
    roll([5, 5], { liabilities: [0] }),
  );
  const copy = structuredClone(game);
  for (const field of Object.values(fieldsOf(copy)).flat()) field.write(field.value);
  expect(copy).toEqual(game);
});

test("correcting away the entry being rolled leaves a legal move", () => {
  const erase = {
    type: "correct",
    group: "Seat 1: Wren",
    label: "when (s)he is scared",
    value: "",
  };
  expect(after(facing(table(), 3), erase).phase).toBe("failed");
});
