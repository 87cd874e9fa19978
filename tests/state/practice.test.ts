import { readFileSync } from "node:fs";
import * as v from "valibot";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { SAMPLE } from "#data/midnight-and-sea/characters.data.ts";
import { build } from "#rules/midnight-and-sea/sheet/building.ts";
import { DESIGNERS_ENDING } from "#rules/six-hours/gift.ts";
import { read, write } from "#state/local-storage.ts";
import { persisted } from "#state/persisted.ts";
import { practiceDesk } from "#state/practice/practice-desk.ts";
import { planReset } from "#state/practice/reset.ts";
import {
  describeLocalData,
  localDataForBackup,
  restoreLocalData,
} from "#state/shelf/local-data-backup.ts";
import { fakeWindow } from "../support/storage.ts";

const frozen = (game) => readFileSync(`tests/fixtures/practice-v1-${game}.json`, "utf8");
const stored = (value, version = 1) => JSON.stringify({ version, value });
const valueOf = (store) => store.$state.get().value;
const desk = (scene) => practiceDesk(scene, valueOf(scene.store), [], () => {});

/** A game's practice table and scenes, as a freshly loaded page finds them. */
async function load(game, text?) {
  if (text) write(`practice:${game}`, text);
  vi.resetModules();
  return {
    ...(await import(`../../src/state/${game}/practice/store.ts`)),
    ...(await import(`../../src/state/${game}/practice/adapters.ts`)),
  };
}

let browser;
beforeEach(() => {
  browser = fakeWindow();
});

describe("a kept value", () => {
  const shape = v.object({
    name: v.string(),
    switches: v.object({ old: v.boolean(), added: v.boolean() }),
  });
  const initial = { name: "", switches: { old: false, added: true } };

  test("gains a switch that was added after it was stored", () => {
    write("thing", stored({ name: "Odile", switches: { old: true } }));
    expect(persisted("thing", shape, initial).$state.get()).toEqual({
      value: { name: "Odile", switches: { old: true, added: true } },
      storageFailure: null,
    });
  });

  test.each([
    [1, "a12"],
    [2, "a2"],
    [3, "a"],
  ])("of version %i passes through only the later migrations", (version, value) => {
    write("thing", stored("a", version));
    const store = persisted("thing", v.string(), "", [(text) => `${text}1`, (text) => `${text}2`]);
    expect(valueOf(store)).toBe(value);
  });

  test.each([
    ["{garbled", "damaged"],
    [stored({ name: 7 }), "damaged"],
    [stored(initial, 0), "damaged"],
    [stored(initial, 2), "newer"],
  ])("stored as %s is called %s, and is never overwritten unasked", (text, storageFailure) => {
    write("thing", text);
    const store = persisted("thing", shape, initial);
    store.update((now) => ({ ...now, name: "typed" }));
    expect(store.$state.get()).toMatchObject({ value: { name: "typed" }, storageFailure });
    expect([read("thing"), store.stored()]).toEqual([text, text]);
  });
});

describe("version 1 practice tables", () => {
  test("that of Six Hours opens whole, and opening it writes nothing", async () => {
    const text = frozen("six-hours");
    const { practice } = await load("six-hours", text);
    expect(practice.$state.get()).toMatchObject({
      value: JSON.parse(text).value,
      storageFailure: null,
    });
    expect(read("practice:six-hours")).toBe(text);
  });

  test("dice set aside for the designer's ending return, with those banked meanwhile", async () => {
    const { value } = JSON.parse(frozen("six-hours"));
    value.table.reserve = [...DESIGNERS_ENDING.hero, 6, 2];
    value.table.rivalReserve = DESIGNERS_ENDING.rival;
    value.drafts["gift.own"] = "35/4";
    const { table, drafts } = valueOf((await load("six-hours", stored(value))).practice);
    expect([table.reserve, table.rivalReserve]).toEqual([[3, 5, 6, 2], [4]]);
    expect(drafts).toEqual({ "roll.goal": "flee" });
  });

  test("the worn copy of a sheet becomes the sheet, and mends to all that was built", async () => {
    const { table, ...rest } = JSON.parse(frozen("midnight-and-sea")).value;
    const { practice, characterOn } = await load("midnight-and-sea", frozen("midnight-and-sea"));
    const now = valueOf(practice);
    expect(now).toMatchObject({ ...rest, table: { sheet: table.worn, switches: table.switches } });
    expect(now.table).not.toHaveProperty("worn");
    expect(characterOn(now.table).midnight).toEqual(table.sheet.midnight);
    expect(characterOn(now.table).sea.slots).toEqual(table.worn.sea.slots);
  });

  test("a Reaction converted on the worn copy mends to a Reaction", async () => {
    const { value } = JSON.parse(frozen("midnight-and-sea"));
    const { midnight, sea } = value.table.worn;
    [sea.slots[4], midnight.slots[2]] = [midnight.slots[2], null];
    const { practice, characterOn } = await load("midnight-and-sea", stored(value));
    const character = characterOn(valueOf(practice).table);
    expect([character.midnight.slots[2].name, character.sea.slots[4]]).toEqual([
      "calls in a debt",
      null,
    ]);
  });

  test("a worn borrowed sheet does not replace the reader's half-made one", async () => {
    const { value } = JSON.parse(frozen("midnight-and-sea"));
    for (const side of ["midnight", "sea"]) value.table.sheet[side].slots.fill(null);
    value.table.worn.name = "Wren";
    const { table } = valueOf((await load("midnight-and-sea", stored(value))).practice);
    expect([table.sheet, table.partner]).toEqual([value.table.sheet, value.table.worn]);
  });
});

test("version 2's sheet mends to a burned entry and to the one written over it", async () => {
  const dump = JSON.parse(readFileSync("tests/fixtures/release-2/practice.browser.json", "utf8"));
  const { value } = JSON.parse(
    dump.localStorage["two-midnights:/two-midnights/:practice:midnight-and-sea"],
  );
  value.table.sheet.midnight.slots[3] = { name: "whistles", dice: 1 };
  const { practice, characterOn } = await load("midnight-and-sea", stored(value, 2));
  expect(valueOf(practice)).toMatchObject(value);
  expect(characterOn(valueOf(practice).table).midnight.slots.map((entry) => entry?.name)).toEqual([
    "whistles",
    "recites the names of the drowned",
    "steals the offerings from graves",
    "hums a lullaby",
    undefined,
    "asks the dark what it would like",
  ]);
});

describe("practice desks", () => {
  const attempt = (faces) => [
    { type: "frame", items: ["Gun"], text: "" },
    { type: "choose", slot: 0 },
    { type: "stake", dice: 3 },
    { type: "roll", faces, assets: [], liabilities: [] },
  ];
  async function withOwnSheet() {
    const loaded = await load("midnight-and-sea");
    loaded.practice.change({ sheet: { ...SAMPLE, name: "Juno" } });
    return loaded;
  }

  test("a burn and its bonus die outlast a reload and an edit in the builder", async () => {
    desk((await withOwnSheet()).rollAdapter).actAll(attempt([1, 2, 3]));
    const { practice, characterOn, withCharacterEdit } = await load("midnight-and-sea");
    const { table } = valueOf(practice);
    const move = { type: "commit", side: "midnight", slot: 1, dice: 1 } as const;
    const edited = build({ sheet: characterOn(table), twelveInAll: false }, move).game.sheet;
    const { midnight } = withCharacterEdit(table, edited).sheet;
    expect([midnight.burned.length, midnight.slots[0], midnight.pool]).toEqual([1, null, 6]);
  });

  test("a converted Reaction and a burned entry both go back when the sheet is mended", async () => {
    const { rollAdapter, practice, characterOn, mendedTable } = await withOwnSheet();
    const played = desk(rollAdapter).actAll([
      ...attempt([1, 2, 3]),
      { type: "relate", slot: 3, name: "dives", dice: 7, pool: "midnight" },
      { type: "retry", slot: 1 },
      { type: "convert", from: 4, to: 2 },
    ]);
    const { table } = valueOf(practice);
    expect(played.ok).toBe(true);
    expect(characterOn(table)).toEqual({ ...SAMPLE, name: "Juno" });
    expect(mendedTable(table).sheet).toEqual({ ...SAMPLE, name: "Juno" });
  });

  test("the roller's log ends before the turn would pass on", async () => {
    const { rollAdapter } = await withOwnSheet();
    desk(rollAdapter).actAll([...attempt([6, 2, 2]), { type: "divide", toSea: 3 }]);
    desk(rollAdapter).act({ type: "grant", item: "Dog" });
    expect(desk(rollAdapter).said).toEqual([{ text: "Wren gains an Asset: Dog, worth 1." }]);
  });

  test("a won stake arrives, and the reader is Voyager again", async () => {
    const { rollAdapter } = await withOwnSheet();
    desk(rollAdapter).actAll([...attempt([6, 2, 2]), { type: "divide", toSea: 3 }]);
    desk(rollAdapter).act({ type: "grant", item: "Dog" });
    const { players, voyager, phase } = desk(rollAdapter).game;
    expect([players[0].sheet.sea.pool, voyager, phase]).toEqual([9, 0, "frame"]);
  });

  test("a reader with no entry borrows a sheet, and their own stays blank", async () => {
    const { rollAdapter, practice } = await load("midnight-and-sea");
    desk(rollAdapter).actAll(attempt([2, 2, 3]));
    const { sheet, partner } = valueOf(practice).table;
    expect([sheet, partner.midnight.burned.length]).toEqual([practice.initial.table.sheet, 1]);
  });

  test("several moves are made all together or not at all", async () => {
    const { rollAdapter } = await withOwnSheet();
    expect(desk(rollAdapter).actAll(attempt([6])).ok).toBe(false);
    expect(desk(rollAdapter).game.phase).toBe("frame");
  });

  test("dice banked by a roll reach the Gift, and an earned Invocation can be taken", async () => {
    const { rollAdapter, giftAdapter } = await load("six-hours");
    desk(rollAdapter).actAll([
      { type: "roll", goal: "", danger: "", second: 1, invocations: [0], faces: [6, 1, 5, 5] },
      ...[0, 1, 2].map((at) => ({ type: "place", stake: at, die: at })),
      { type: "settle" },
    ]);
    expect(desk(giftAdapter).game.reserve).toEqual([5]);
    expect(desk(giftAdapter).act({ type: "negate-best" }).ok).toBe(true);
    expect(desk(rollAdapter).act({ type: "restore", invocation: 0 }).ok).toBe(true);
    expect(desk(rollAdapter).game.invocations[0].used).toBe(false);
  });

  test("a reset and its undoing touch only what the island shows", async () => {
    const { practice } = await load("six-hours", frozen("six-hours"));
    const before = valueOf(practice);
    const { apply, undo } = planReset(before, { reset: () => ({ reserve: [] }), forms: ["roll"] });
    practice.update(apply);
    expect(valueOf(practice)).toEqual({
      table: { ...before.table, reserve: [] },
      drafts: {},
      said: before.said,
    });
    practice.change({ conditions: ["a limp"] });
    practice.update(undo);
    expect(valueOf(practice)).toEqual({
      ...before,
      table: { ...before.table, conditions: ["a limp"] },
    });
  });
});

describe("a backup", () => {
  const made = {
    "practice:six-hours": frozen("six-hours"),
    "setup:midnight-and-sea": stored({}),
    "pocket:midnight-and-sea:1a2b": stored({}),
  };

  test("holds practice tables, set-ups and pocket sheets, and nothing else", () => {
    for (const [name, text] of Object.entries({ ...made, "game:1": "{}" })) write(name, text);
    expect(localDataForBackup()).toEqual(made);
    expect(describeLocalData("practice:six-hours")).toBe("Six Hours practice table");
  });

  test("is shown at once by the open page, and cannot write other names", async () => {
    const { practice } = await load("six-hours");
    expect(restoreLocalData({ ...made, "game:1": "{}" }).restored).toEqual(Object.keys(made));
    expect([valueOf(practice).table.hero.name, read("game:1")]).toEqual(["Odile", null]);
  });

  test("brings preferences to a browser that has not set its own", () => {
    write("theme", "light");
    expect(restoreLocalData({ theme: "dark", "prefer:real-dice": "yes" }).conflicts).toEqual({});
    expect(localDataForBackup()).toEqual({ theme: "light", "prefer:real-dice": "yes" });
  });

  test("replaces nothing until asked, and says when storage is full", () => {
    write("practice:six-hours", "mine");
    const { conflicts } = restoreLocalData(made);
    expect(read("practice:six-hours")).toBe("mine");
    browser.full = true;
    expect(restoreLocalData(conflicts, true).storageFailure).toBe("full");
    browser.full = false;
    restoreLocalData(conflicts, true);
    expect(localDataForBackup()).toEqual(made);
  });
});

test("the first release's whole storage opens without trouble", async () => {
  const dump = JSON.parse(readFileSync("tests/fixtures/storage-v1.json", "utf8"));
  const names = Object.entries(dump).map(([key, text]) => {
    const name = key.replace("two-midnights:/two-midnights/:", "");
    write(name, text);
    return name;
  });
  for (const game of ["six-hours", "midnight-and-sea"]) {
    expect(names).toContain(`practice:${game}`);
    const { table, drafts } = JSON.parse(read(`practice:${game}`)).value;
    const { worn, ...rest } = table;
    expect((await load(game)).practice.$state.get()).toMatchObject({
      storageFailure: null,
      value: { table: worn ? { ...rest, sheet: worn } : rest, drafts },
    });
  }
});
