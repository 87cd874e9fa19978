import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { READY_MADE } from "#data/midnight-and-sea/characters.data.ts";
import { SITUATION_QUESTIONS } from "#data/midnight-and-sea/situations.data.ts";
import * as TELLING from "#data/midnight-and-sea/telling.data.ts";
import { range } from "#rules/dice.ts";
import { itemsOf, KINDS, LISTS } from "#rules/midnight-and-sea/lists.ts";
import { AIMS, SIDES } from "#rules/midnight-and-sea/tables.ts";
import { introductionsOf } from "#rules/midnight-and-sea/telling.ts";
import { cueOf, gameOnStage, introductionOf, portraitOf } from "#state/midnight-and-sea/cues.ts";
import { midnightAndSea } from "#state/midnight-and-sea/definition.ts";
import {
  drawSituation,
  redrawItem,
  redrawQuestion,
  returningItems,
} from "#state/midnight-and-sea/draw-situation.ts";
import { questionsFor } from "#state/midnight-and-sea/situation-questions.ts";
import { newVoyage } from "#tests/support/story.ts";

/** A table of three, changed by hand and then played. Every position must survive being saved. */
function played(moves, change = () => {}) {
  const start = structuredClone(newVoyage().game);
  change(start, ...start.players);
  return moves.reduce((game, move) => {
    const result = midnightAndSea.play(game, move);
    if (!result.ok) throw new Error(result.reason);
    expect(v.parse(midnightAndSea.shape, result.game)).toEqual(result.game);
    return result.game;
  }, start);
}

const ITEMS = ["Priest", "Clocktower", "Dog"];
const roll = (...faces) => ({ type: "roll", faces, assets: [], liabilities: [] });
const goOn = (left = 0) => ({ type: "go-on", left });
const framed = [{ type: "frame", items: ITEMS, text: "" }];
const chosen = [...framed, { type: "choose", slot: 0 }];
const staked = [...chosen, { type: "stake", dice: 3 }];
const won = [...staked, roll(6, 2, 2)];
const granted = [...won, { type: "divide", toSea: 0 }, { type: "grant", item: "Dog" }];
const burned = [...staked, roll(2, 2, 2)];
const givenUp = [...burned, { type: "give-up" }];
const slipped = [...framed, { type: "slip", forfeit: { side: "sea", slot: null } }];
const SEEDS = range(1, 200).map(String);

describe("our questions", () => {
  test.each(SIDES)("%s has thirty or more, split between seeking and escaping", (side) => {
    for (const aim of AIMS)
      expect(SITUATION_QUESTIONS[side][aim].length).toBeGreaterThanOrEqual(15);
    for (const { text } of questionsFor(side, "Wren")) expect(text).toMatch(/^[^{}]+\?$/);
  });

  test("none names a list item, so none has to be struck", () => {
    const all = JSON.stringify([SITUATION_QUESTIONS, { ...TELLING }], (key, value) =>
      key === "id" ? undefined : value,
    );
    for (const item of SIDES.flatMap(itemsOf))
      expect(all).not.toMatch(new RegExp(`\\b${item.replace(/^The /, "")}s?\\b`, "i"));
  });
});

describe("a drawn situation", () => {
  test.each(SIDES)("in %s is one item from each list, and every question comes up", (side) => {
    const game = played([], (_, wren) => (wren.setting = side));
    const draws = range(1, 600).map((seed) => drawSituation(game, String(seed)));
    for (const { items } of draws)
      expect(items.map((item, at) => LISTS[side][KINDS[at]].includes(item))).toEqual([
        true,
        true,
        true,
      ]);
    expect(new Set(draws.map(({ question }) => question.id)).size).toBe(
      questionsFor(side, "").length,
    );
    expect(drawSituation(game, "1")).toEqual(draws[0]);
  });

  test("does not repeat a noun of the need or the fear", () => {
    const game = played([]);
    const drawn = SEEDS.flatMap((seed) => drawSituation(game, seed).items);
    expect(drawn).not.toContain("Gang Leader");
    expect(drawn).not.toContain("Transit Docs");
  });

  test("has no struck item, and does without a list that is wholly struck", () => {
    const struck = itemsOf("midnight").filter((item) => !["Uptown", "Gun"].includes(item));
    const game = played([], (game, _, osei) => {
      game.struck = struck;
      osei.circled = ITEMS;
    });
    for (const seed of SEEDS) expect(drawSituation(game, seed).items).toEqual(["Uptown", "Gun"]);
    expect(redrawItem(game, "People", [])).toBeUndefined();
    expect(redrawItem(game, "Things", ["Gun"])).toBe("Gun");
  });

  test("asks no question twice until all have been asked", () => {
    const game = played([], (game) => (game.past = []));
    while (game.past.length < questionsFor("midnight", "").length) {
      const { items, question } = drawSituation(game, "seed");
      game.past.push({
        seat: 0,
        side: "midnight",
        items,
        outcome: "resolved",
        questionId: question.id,
      });
      game.turn++;
    }
    expect(new Set(game.past.map(({ questionId }) => questionId)).size).toBe(game.past.length);
    const aims = game.past.map(({ questionId }) => questionId.split("/")[1]);
    expect(
      aims.filter((aim, at) => aim === aims[at - 1]),
      "need and fear take turns",
    ).toEqual([]);
    expect(drawSituation(game, "seed").question).toBeDefined();
  });

  test("a redraw is never what was there, and keeps the aim that is asked for", () => {
    const game = played([]);
    const { question } = drawSituation(game, "seed");
    for (let times = 0; times < 100; times++) {
      expect(redrawItem(game, "Places", ["Uptown"])).not.toBe("Uptown");
      const next = redrawQuestion(game, question, question.aim);
      expect([next.id === question.id, next.aim]).toEqual([false, question.aim]);
    }
  });

  test.each([
    ["circled", (_, __, osei) => (osei.circled = ["Dog"])],
    ["asset", (_, wren) => wren.sheet.assets.push({ item: "Dog", value: 1 })],
    ["liability", (_, wren) => wren.sheet.liabilities.push({ item: "Dog", value: 1 })],
    [
      "given-up",
      (game) => (game.past = [{ seat: 0, side: "midnight", items: ["Dog"], outcome: "given-up" }]),
    ],
  ])("an item comes back about two times in three: %s", (reason, change) => {
    const game = played([], change);
    expect([...returningItems(game)]).toEqual([["Dog", reason]]);
    const times = SEEDS.filter((seed) => drawSituation(game, seed).items.includes("Dog")).length;
    expect(times).toBeGreaterThan(110);
    expect(times).toBeLessThan(165);
  });

  test("keeps its question through a slip", () => {
    const {
      items,
      question: { aim, ...question },
    } = drawSituation(played([]), "seed");
    const game = played([{ type: "frame", items, text: "", aim, question }, slipped[1]]);
    expect(game.players[0].suspended).toEqual({ items, text: "", aim, question });
    expect(game.past).toMatchObject([{ outcome: "suspended", questionId: question.id }]);
  });
});

describe("who speaks", () => {
  const onlyOneEntry = (_, { sheet }) => {
    sheet.midnight.slots.fill(null, 1);
    sheet.midnight.pool = sheet.sea.pool = 0;
  };
  const atSea = (_, wren) => (wren.setting = "sea");

  test.each([
    ["chosen/midnight", 0, "midnight", chosen],
    ["chosen/midnight", 0, "midnight", chosen, (game) => (game.kitty = 1)],
    ["blank/midnight", 0, "midnight", [...framed, { type: "choose", slot: 2 }]],
    ["success/midnight", 0, "midnight", won],
    ["gift/midnight", 0, undefined, granted],
    ["burn/midnight", 0, "midnight", burned],
    ["retry/midnight", 0, "midnight", [...burned, { type: "retry", slot: 1 }]],
    ["give-up/midnight", 1, undefined, givenUp],
    ["give-up/midnight", 1, undefined, burned, onlyOneEntry],
    ["last-scene/midnight", 0, "midnight", [...burned, goOn(1)], onlyOneEntry],
    ["crossing/sea", 0, "sea", [{ type: "cross", slot: 0 }]],
    ["slip/sea", 0, "sea", slipped],
    [
      "slip/midnight",
      0,
      "midnight",
      [{ ...framed[0], items: ["Eden"] }, { type: "call-slip" }],
      atSea,
    ],
  ])("%s: seat %i, in the person of %s", (moment, speaker, person, moves, change) => {
    const cue = cueOf(played(moves, change));
    expect([cue.question.id.replace(/\/[^/]*$/, ""), cue.speaker, cue.person]).toEqual([
      moment,
      speaker,
      person,
    ]);
    expect(cue.question.text).not.toContain("{");
  });

  test("the stage stays on a turn while its end is told, and no move has to wait for that", () => {
    const game = played(granted);
    expect([game, gameOnStage(game)]).toMatchObject([
      { turn: 2, voyager: 2 },
      { turn: 1, voyager: 0 },
    ]);
    expect(played([...granted, goOn()]).interludes).toEqual([]);
    expect(played([...granted, ...framed]).interludes).toEqual([]);
    const raise = { type: "raise", seat: 1, side: "sea", slot: 2 };
    expect(played([...granted, raise]).interludes).toEqual(game.interludes);
  });

  test("a struck item leaves the telling and the past", () => {
    const game = played([...granted, { type: "strike", item: "Dog", struck: true }]);
    expect(JSON.stringify([game.interludes, game.past])).not.toContain("Dog");
  });

  test("nothing is asked about a scene that has faded", () => {
    expect(cueOf(played([...won, { type: "fade" }]))).toBeUndefined();
    expect(cueOf(played([...won, { type: "fade" }, ...granted.slice(-2)]))).toBeUndefined();
  });

  test("an epilogue asks only about the sides that have an unburned entry", () => {
    const ask = (change) => cueOf(played([{ type: "end-early" }], change)).question.text;
    const { midnight, sea } = TELLING.TELLING_QUESTIONS.epilogue;
    expect(ask()).toBe(`${midnight[0].text.replace("{name}", "Wren")} ${sea[0].text}`);
    expect(ask((_, { sheet }) => sheet.midnight.slots.fill(null))).toBe(sea[0].text);
  });
});

describe("meeting the dreamers", () => {
  const meeting = (game) => (game.interludes = introductionsOf(game.players));

  test("two taps at once move on by one", () =>
    expect(cueOf(played([goOn(2), goOn(2)], meeting)).speaker).toBe(1));

  test("each character is asked a different question, about the one in the next seat", () => {
    const { game } = structuredClone(newVoyage(8));
    for (const renamed of [false, true]) {
      if (renamed) game.players.forEach(({ sheet }) => (sheet.name += "e"));
      const asked = game.players.map((_, seat) => introductionOf(game, seat));
      expect(new Set(asked.map(({ id }) => id)).size).toBe(8);
      asked.forEach(({ text }, seat) =>
        expect(text).toContain(game.players[(seat + 1) % 8].sheet.name),
      );
    }
  });

  test("a ready-made character's portrait goes from a side that has been rewritten", () => {
    for (const sheet of READY_MADE)
      expect(Object.values(portraitOf(sheet))).not.toContain(undefined);
    const [wren] = READY_MADE;
    const changed = portraitOf({ ...wren, sea: { ...wren.sea, seeks: "a nap" } });
    expect(changed).toMatchObject({ midnight: expect.any(String), sea: undefined });
  });
});
