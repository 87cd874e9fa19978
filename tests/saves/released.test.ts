import { describe, expect, test, vi } from "vitest";
import { contentsOf } from "#saves/files/read-file.ts";
import { listSaves, readSave } from "#saves/storage/saved-games.ts";
import { readCharacterLink } from "#state/character-link.ts";
import { invitationIn } from "#state/devices/create-table.ts";
import { GAME_DEFINITIONS } from "#state/game-definitions.ts";
import { markedPockets, pocketFor, undone } from "#state/midnight-and-sea/character/pocket.ts";
import { sheetShape } from "#state/midnight-and-sea/character/sheet-shape.ts";
import { gameOf } from "#state/midnight-and-sea/setup/adapter.ts";
import { sharedAdapter } from "#state/midnight-and-sea/setup/shared-setup.ts";
import { randomBelow } from "#state/random.ts";
import { restore } from "#state/shelf/import.ts";
import { openGame } from "#state/shelf/shelf.ts";
import { characterShape } from "#state/six-hours/character.ts";
import { createDevice } from "#sync/device.ts";
import { readInvitation } from "#sync/invitation.ts";
import { createSetupMap } from "#sync/setup-map.ts";
import { freshBrowser } from "../support/database.ts";
import { loadReleased, released, releasedLink } from "../support/released.ts";
import { after, does, headingsOf, toldIn } from "../support/story.ts";

// The base path is part of every stored name, and is read as the site's modules load.
vi.hoisted(() => vi.stubEnv("BASE_URL", "/two-midnights/"));

freshBrowser();

const kindCalled = (id) => GAME_DEFINITIONS.find((kind) => kind.id === id);
const proseIn = (save) => save.journal.flatMap(({ prose }) => prose ?? []);
const times = (count, deed) => Array(count).fill(deed);

/** Opens a browser's one game as its play page does. */
async function gameIn(browser) {
  await loadReleased(browser);
  const [label, ...others] = await listSaves();
  expect(others).toEqual([]);
  const { session } = await openGame(kindCalled(label.kind), label.id);
  await session.flush();
  const { save, storageFailure, saveEvent } = session.$state.get();
  expect({ storageFailure, saveEvent }).toEqual({ storageFailure: null, saveEvent: null });
  return save;
}

async function stored(id) {
  const { ok, lostHistory, save } = await readSave(id, GAME_DEFINITIONS);
  expect({ ok, lostHistory }).toEqual({ ok: true, lostHistory: false });
  return save;
}

function imported(file) {
  const text = released(file);
  return restore(file, contentsOf(text, Buffer.byteLength(text)));
}

async function gameFrom(file) {
  const { games } = await imported(file);
  expect(games).toMatchObject([{ is: "added", lostHistory: false }]);
  return stored(games[0].save.id);
}

/** A persisted value, as a page that has just loaded finds it. */
async function persistedIn(load) {
  vi.resetModules();
  const { value, storageFailure } = (await load()).$state.get();
  expect(storageFailure).toBeNull();
  return value;
}

/** Undoes every move and makes each again, and gives the save at the far end. */
function rewound(save, moves) {
  expect(save.undo).toHaveLength(moves);
  const first = after(save, times(moves, does.undo));
  expect(first.undo).toEqual([]);
  const again = after(first, times(moves, does.redo));
  expect(again.game).toEqual(save.game);
  expect(toldIn(again)).toEqual(toldIn(save));
  return first;
}

const INVOCATIONS = [
  "someone who is present",
  "a lasting injury or condition",
  "a partner other than the Lover",
  "a rumor or fact",
  "a relevant past experience",
  "sheer dumb luck",
];
const invocations = (...used) => INVOCATIONS.map((text, at) => ({ text, used: used.includes(at) }));

const EVENING = {
  hero: {
    name: "Inès",
    pronouns: "she/her",
    reputation: "Wicked",
    quality: "Bold",
    flaw: "Maladroit",
    circumstance: "looking for trouble",
    mask: "copper swirled fox",
    goal: "Steal the ledger",
  },
  lover: {
    name: "Teo",
    pronouns: "he",
    mask: "feathery jeweled peacock",
    station: "a general without a war",
    virtue: "brave",
    fault: "foolish",
    resistance: "lower born",
    heroResists: true,
  },
  number: 5,
  conditions: ["a torn sleeve"],
  assets: ["a skeleton key"],
  threads: ["Who locked the orangery?"],
};
const MARGUERITE = {
  name: "Marguerite",
  mask: "ornate gold cat",
  station: "the Duke's archivist",
  secret: "forged the invitations",
};
const HOUR_TWO = {
  ...EVENING,
  phase: "scene",
  hour: 2,
  event: 3,
  crossed: [6, 2],
  rival: null,
  rivalSucceeded: true,
  reserve: [6, 6, 5, 3],
  rivalReserve: [1],
  heldDangers: ["a witness"],
  guests: [MARGUERITE],
};
const EVENING_PROSE = [
  "A *masked* waltz begins, and nobody leads.",
  "The glove is the cook's.",
  "The spring snaps shut on nothing. גשם ירד.",
  "Marguerite knows my walk.",
];
const EVENING_DRAFTS = {
  "correct Hero Goal from Steal the ledger.value": "Steal the ledger and bu",
  "thread Who locked the orangery?.text": "It was the gard",
};
const HOUR_TWO_DRAFTS = {
  ...EVENING_DRAFTS,
  "rival.act": "5",
  "bank.trigger": "hinderRival",
  "spark.question": "You have held this hand before, in the dark. When?",
};

function expectStakes(save) {
  expect(save.game).toMatchObject({
    ...HOUR_TWO,
    roll: null,
    progressPlayed: 0,
    invocations: [...invocations(5), { text: "my mother's fan", used: false }],
  });
  expect(proseIn(save)).toEqual(EVENING_PROSE);
  expect(save.drafts).toMatchObject({
    ...HOUR_TWO_DRAFTS,
    "roll.goal": "slip into the libr",
    "roll.danger": "the dog wa",
    "roll.row": "2",
    "roll.invocations": "6",
    "roll.progress0": "pursueGoal",
    "roll.hinder": "Maladroit",
    "roll.faces": "6 5",
  });
  expect(rewound(save, 36).game).toMatchObject({ phase: "event", hour: 1, lover: null });
}

function expectEveningInRoll(save) {
  expect(save.title).toBe("Inès at the ball");
  expect(save.game).toMatchObject({
    ...HOUR_TWO,
    progressPlayed: 1,
    invocations: [...invocations(5), { text: "my mother's fan", used: true }],
    roll: {
      stakes: [{ text: "slip into the library" }, { text: "the dog wakes" }, { row: 2 }],
      dice: [3, 5, 4, 2, 1],
      placed: [1, null, null],
    },
  });
  expect(proseIn(save)).toEqual(EVENING_PROSE);
  expect(save.drafts).toMatchObject(HOUR_TWO_DRAFTS);
  const story = save.journal.flatMap(({ lines = [] }) => lines.map(({ text }) => text)).join("\n");
  for (const told of [
    "Someone requests a dance.",
    "The thing you came for is within reach, at every turn. What stops your hand?",
    "Inès sets out to “spoil the trap”, and succeeds.",
    "very nearly embarrasses Inès, but is stopped",
    "Is the door watched? No, though very nearly",
    "A footman bars the stair.",
  ])
    expect(story).toContain(told);

  const start = rewound(save, 39);
  expect(start.game).toMatchObject({
    phase: "event",
    hour: 1,
    lover: null,
    number: 6,
    reserve: [],
    rivalReserve: [4],
    conditions: [],
    heldDangers: [],
    invocations: invocations(),
  });
  expect(after(start, does.move({ type: "roll-event", face: 1 })).game.event).toBe(1);
  expect(after(save, times(3, does.undo)).drafts).toMatchObject({
    "roll.goal": "slip into the library",
    "roll.row": "2",
    "roll.progress0": "pursueGoal",
    "roll.faces": "6 5 4 2 1",
  });

  const place = does.move({ type: "place", stake: 2, die: 0 });
  const on = after(save, does.redo, place, does.move({ type: "settle" }));
  expect(on.game).toMatchObject({ roll: null, reserve: [6, 6, 5, 3, 2, 1] });
}

function expectEveningOver(save) {
  expect(save.game).toMatchObject({
    ...EVENING,
    phase: "ended",
    rival: { isLover: true },
    scheme: "Sell the ledger",
    answers: { secret: "I wrote it." },
    reserve: [6, 6, 5, 3, 2, 1, 6, 6, 6],
    rivalReserve: [1, 5, 5],
    heldDangers: [],
    guests: [MARGUERITE, { name: "Octavian" }],
    gift: { negating: [5, 8, 2], outcomes: [6, null, 7, null, null, null, null] },
  });
  expect(proseIn(save)).toEqual([
    ...EVENING_PROSE,
    "The clock strikes, and hour 3 is long.",
    "The clock strikes, and hour 4 is long.",
    "The clock strikes, and hour 5 is long.",
    "I wrote it.",
    "Dawn finds the ledger in the fountain.",
  ]);
  expect(headingsOf(save)).toEqual([
    ...["Hour one", "Hour two", "Hour three", "Hour four", "Hour five"],
    ...["Midnight", "The Gift"],
  ]);
  expect(toldIn(save)).toContain("A danger that was held back now strikes: a witness.");
  expect(toldIn(save)).toContain(
    "Teo is beaten, at the cost of Inès's goal, and Teo's life, goal, future and love.",
  );
  expect(save.drafts).toMatchObject(EVENING_DRAFTS);
  expect(rewound(save, 50).game).toMatchObject({ hour: 1, roll: { dice: [6, 5, 2, 4] } });
  expect(after(save, does.undo, does.move({ type: "end" })).game.phase).toBe("ended");
}

const VOYAGE_PROSE = [
  "A Priest feeds the Transit Docs to his dog.",
  "She keeps the last page. 海は静かだ。",
  "The orcas will not answer.",
  "A patient knocks at three.",
  "Osei's hand shakes.",
];
const BRIDGE = "The bridge is out, and the Dog knows why.";
const VOYAGE_DRAFTS = {
  "correct Seat 3: Marrow Who am I? from A keeper of lost names.value": "A keeper of lo",
  "buy5-0.name": "hiding the k",
};
const FIFTH_SITUATION = {
  switches: { helping: true, audience: true },
  struck: ["Waif"],
  turn: 5,
  voyager: 0,
  players: [
    {
      name: "Ann",
      setting: "midnight",
      circled: ["Wayfinder", "Divining Pool", "Ice Blade"],
      sheet: {
        name: "Wren",
        assets: [
          { item: "Dog", value: 2 },
          { item: "Gun", value: 1 },
        ],
        liabilities: [{ item: "Priest", value: 2 }],
        midnight: { pool: 8, burned: [{ name: "runs for the rooftops", dice: 3, slot: 0 }] },
        sea: { slots: { 2: { name: "walking on the sky", dice: 1 } } },
      },
    },
    {
      sheet: {
        name: "Osei",
        assets: [{ item: "Dog", value: 1 }],
        midnight: {
          slots: { 2: { name: "eats the evidence", dice: 1 } },
          burned: [{ name: "draws first" }],
        },
      },
    },
    {
      setting: "sea",
      suspended: { items: ["Technician", "Clocktower", "Car"], text: "A patient knocks at three." },
      sheet: { name: "Marrow", assets: [{ item: "Gang Leader", value: 2 }] },
    },
    { setting: "sea", sheet: { name: "Juno", sea: { burned: [{ name: "raising the tide" }] } } },
  ],
};

function expectFraming(save) {
  expect(save.game).toMatchObject({ ...FIFTH_SITUATION, phase: "frame", kitty: 14 });
  expect(proseIn(save)).toEqual(VOYAGE_PROSE);
  expect(save.drafts).toMatchObject({
    ...VOYAGE_DRAFTS,
    "turn5.midnight": "Technician,Uptown,Cargo",
    "turn5.text": "The bridge is out, and the Do",
  });
  expect(rewound(save, 37).game).toMatchObject({ turn: 1, kitty: 32 });
}

function expectVoyageInRoll(save) {
  expect(save.title).toBe("Wren, Osei, Marrow and Juno");
  expect(save.game).toMatchObject({
    ...FIFTH_SITUATION,
    phase: "roll",
    kitty: 12,
    situation: {
      items: ["Technician", "Uptown", "Cargo"],
      text: BRIDGE,
      slot: 1,
      stake: 2,
      offered: { assets: [0], liabilities: [0] },
    },
  });
  expect(proseIn(save)).toEqual([...VOYAGE_PROSE, BRIDGE]);
  expect(save.drafts).toEqual({ ...VOYAGE_DRAFTS, "attempt5.faces": "6 5" });
  expect(after(save, does.redo).game.situation.offered.assets).toEqual([0, 1]);

  const start = rewound(save, 42);
  expect(start.game).toMatchObject({ turn: 1, phase: "frame", kitty: 32 });
  expect(start.game.struck ?? []).toEqual([]);
  for (const player of start.game.players)
    expect(player).toMatchObject({
      setting: "midnight",
      circled: [],
      sheet: { assets: [], liabilities: [], midnight: { pool: 6, burned: [] } },
    });
  expect(start.drafts).toMatchObject({
    "turn1.midnight": "Priest,Clocktower,Dog",
    "turn1.text": "A Priest feeds the Transit Docs to his dog.",
  });

  const roll = { type: "roll", faces: [6, 5, 2, 2], assets: [0], liabilities: [0] };
  expect(after(save, does.move(roll)).game.phase).toBe("divide");
}

function expectVoyageOver(save) {
  expect(save.game).toMatchObject({ phase: "ended", kitty: 0, turn: 7, struck: ["Waif"] });
  expect(
    save.game.players.map(({ sheet }) => [
      sheet.midnight.pool,
      sheet.sea.pool,
      ...sheet.assets.map(({ item }) => item),
    ]),
  ).toEqual([
    [10, 9, "Dog", "Gun", "Wayfinder"],
    [10, 8, "Dog"],
    [8, 12, "Gang Leader"],
    [8, 11, "Descendant"],
  ]);
  expect(save.game.players[1].sheet.midnight).toMatchObject({
    burned: [],
    slots: { 1: { name: "draws first", dice: 2 } },
  });
  expect(proseIn(save)).toEqual([
    ...VOYAGE_PROSE,
    BRIDGE,
    "In Eden, the Wayfinder wears your face, and is about to swap the Orca for what you want: one true worshipper.",
    "The current pins you in Eden, while the Descendant reads your future in the Infernal Debt: to wake.",
    ...["So ends Ann.", "So ends Osei.", "So ends Marrow.", "So ends Juno."],
  ]);
  expect(headingsOf(save)).toEqual([
    ...[1, 2, 3, 4, 5, 6, 7].map((turn) => `Situation ${turn}`),
    "Epilogue",
  ]);
  expect(save.drafts).toEqual(VOYAGE_DRAFTS);
  expect(rewound(save, 50).game).toMatchObject({ turn: 1, phase: "audience" });
  const retold = after(save, does.undo, does.move({ type: "epilogue", told: true }));
  expect(retold.game.phase).toBe("ended");
}

function expectSharedEvening(save) {
  expect(save.title).toBe("Odile at the ball");
  expect(save.game).toMatchObject({
    hero: { name: "Odile", quality: "Shrewd", goal: "Find my sister" },
    hour: 1,
    event: 5,
    reserve: [4, 2],
    rivalSucceeded: true,
    invocations: invocations(3),
    guests: [{ name: "Dorian", mask: "silver filigree butterfly" }],
    roll: {
      stakes: [{ text: "read the guest book" }, { text: "the butler sees" }, { row: 4 }],
      dice: [6, 4, 3, 2],
      placed: [0, null, null],
    },
  });
  expect(proseIn(save)).toEqual([
    "The candles gutter.",
    "On the train, I remember her ring. It was our grandmother's, and too large for either of us, so she wore it on a green ribbon. Tonight I saw that ribbon on a stranger's wrist, and he was dancing as though nothing had happened.",
  ]);
  expect(rewound(save, 8).game).toMatchObject({ phase: "event", reserve: [], roll: null });
}

function expectSharedVoyage(save) {
  expect(save.title).toBe("Wren and Osei");
  expect(save.game).toMatchObject({
    phase: "roll",
    turn: 2,
    voyager: 1,
    kitty: 9,
    situation: { items: ["Gang Leader", "Clocktower", "Bandwidth"], slot: 1, stake: 4 },
    players: [
      { name: "Ann", sheet: { name: "Wren", midnight: { pool: 9 }, sea: { pool: 7 } } },
      {
        name: "Bo",
        circled: ["Priest", "Clocktower", "Dog"],
        sheet: { name: "Osei", midnight: { pool: 5 }, assets: [{ item: "Dog", value: 1 }] },
      },
    ],
  });
  expect(proseIn(save)).toEqual(["The bell rings thirteen.", "A second arrives without a sword."]);
  expect(rewound(save, 10).game).toMatchObject({ phase: "frame", turn: 1, kitty: 16 });
}

describe("a game of release 2", () => {
  test.each([
    ["six-hours-stakes", expectStakes],
    ["six-hours-mid-roll", expectEveningInRoll],
    ["six-hours-ended", expectEveningOver],
    ["midnight-and-sea-framing", expectFraming],
    ["midnight-and-sea-mid-roll", expectVoyageInRoll],
    ["midnight-and-sea-ended", expectVoyageOver],
  ])("opens whole in its browser: %s", async (name, expectWhole) => {
    expectWhole(await gameIn(name));
  });

  test.each([
    ["six-hours-mid-roll", expectEveningInRoll],
    ["six-hours-ended", expectEveningOver],
    ["midnight-and-sea-mid-roll", expectVoyageInRoll],
    ["midnight-and-sea-ended", expectVoyageOver],
    ["shared-six-hours", expectSharedEvening],
    ["shared-midnight-and-sea", expectSharedVoyage],
  ])("opens whole from its file: %s", async (name, expectWhole) => {
    expectWhole(await gameFrom(`${name}.export.json`));
  });

  test.each([
    ["six-hours-mid-roll", "Inès at the ball", "Hour two", false],
    ["six-hours-ended", "Inès at the ball", "The Gift", true],
    ["midnight-and-sea-mid-roll", "Wren, Osei, Marrow and Juno", "Situation 5", false],
    ["midnight-and-sea-ended", "Wren, Osei, Marrow and Juno", "Epilogue", true],
  ])("is on the shelf, and is the same game as its file: %s", async (name, title, part, over) => {
    await loadReleased(name);
    expect(await listSaves()).toMatchObject([{ title, part, over }]);
    expect((await imported(`${name}.export.json`)).games).toMatchObject([{ is: "same" }]);
  });
});

describe("a shared table of release 2", () => {
  const invitationTo = (table) => readInvitation(releasedLink(table)).invitation;
  const visitAt = (table) =>
    persistedIn(async () =>
      (await import("#state/devices/membership.ts")).membershipOf(invitationTo(table)),
    );
  /** A device with no connection. It takes the game of a release 2 table from the document alone. */
  const deviceWith = (kind, table, document, save) =>
    createDevice({
      definition: kindCalled(kind),
      invitation: invitationTo(table),
      name: "reader",
      stored: document,
      save,
      randomBelow,
      now: Date.now,
      send() {},
    });

  const TABLES = {
    "shared-six-hours": {
      expectWhole: expectSharedEvening,
      seats: undefined,
      move: { type: "place", stake: 1, die: 1 },
      then: { roll: { placed: [0, 1, null] } },
    },
    "shared-midnight-and-sea": {
      expectWhole: expectSharedVoyage,
      seats: ["2pr7wqx3dnx8", "laadag7rbf2i"],
      move: { type: "roll", faces: [5, 5, 2], assets: [], liabilities: [] },
      then: { phase: "divide" },
    },
  };

  function expectDocument(table, save) {
    const { expectWhole, seats, move, then } = TABLES[table];
    expect(invitationIn(save)).toEqual({ ok: true, invitation: invitationTo(table) });
    const device = deviceWith(save.kind, table, save.table, save);
    expectWhole(device.read());
    expect(device.read().game).toEqual(save.game);
    expect(device.read().journal).toEqual(save.journal);
    expect(device.read().undo).toEqual(save.undo);
    expect(device.seatIds()).toEqual(seats);
    device.edit(does.move(move), move);
    const reopened = deviceWith(save.kind, table, device.stored(), device.read());
    expect(reopened.read().game).toMatchObject(then);
  }

  test.each([
    [
      "shared-six-hours",
      "",
      "18ca966f45f0f684daa8f3fc",
      "2ac57de2007e783b726e89503cc4270bbad749a6ec14575e0acc7a5d5b4739f1",
    ],
    [
      "shared-midnight-and-sea",
      "ws://127.0.0.1:42611/relay",
      "5857458e9f976906579acad9",
      "dbec65b04967df7c26b8b41361952c0c802758c191ca494e1a40ef8823d8542c",
    ],
    [
      "gathering",
      "",
      "c5207854ccb20aa4fda183ba",
      "7ad54ae557f367b9f9c709c3ac63fdde2cdc7bf2062aba8d9e51194900e66547",
    ],
  ])("has an invitation that still reads: %s", (table, relay, room, key) => {
    expect(invitationTo(table)).toEqual({ relay, room, key });
  });

  test.each([
    ["shared-six-hours", "host", { founder: true, role: "screen" }, {}],
    ["shared-six-hours", "guest", { founder: false, role: "undecided" }, { "bank.faces": "1" }],
    ["shared-midnight-and-sea", "host", { founder: true, seat: "2pr7wqx3dnx8" }, {}],
    ["shared-midnight-and-sea", "guest", { seat: "laadag7rbf2i" }, { "attempt2.faces": "5 5" }],
  ])("opens from its document, and plays on: %s, %s", async (table, who, visit, drafts) => {
    const save = await gameIn(`${table}-${who}`);
    TABLES[table].expectWhole(save);
    expect(save.drafts).toEqual(drafts);
    expect(await visitAt(table)).toMatchObject({ ...visit, game: save.id });
    expectDocument(table, save);
  });

  test.each(Object.keys(TABLES))("travels in its file: %s", async (table) => {
    expectDocument(table, await gameFrom(`${table}.export.json`));
  });

  test.each([
    ["host", 0],
    ["guest", 1],
  ])("keeps its seats and terms before it has begun: %s", async (who, seat) => {
    await loadReleased(`gathering-${who}`);
    const visit = await visitAt("gathering");
    const device = deviceWith("midnight-and-sea", "gathering", visit.gathering);
    expect(device.read()).toBeUndefined();
    const table = sharedAdapter(createSetupMap(device.doc, () => {})).value;
    expect(table).toMatchObject({
      switches: { helping: true, audience: false },
      struck: ["Waif"],
      seats: [
        { name: "Ann", sheet: { name: "Wren", midnight: { seeks: "Transit Docs" } } },
        { sheet: { name: "Quill", midnight: { pool: 12 } } },
        { sheet: { name: "Marrow" } },
      ],
    });
    expect(table.seats[table.voyager].id).toBe("i3g3g3btosr6");
    expect(visit).toMatchObject({ role: "player", seat: table.seats[seat].id, game: null });
    const withoutQuill = { ...table, seats: table.seats.toSpliced(1, 1) };
    expect(gameOf(withoutQuill).game).toMatchObject({ kitty: 16, struck: ["Waif"] });
  });
});

const ADA = {
  hero: {
    name: "Ada",
    pronouns: "she/her",
    reputation: "Proper",
    quality: "Perceptive",
    flaw: "Maladroit",
    circumstance: "on the guest list",
    mask: "ornate gold cat",
    goal: "Dance with the Duke",
  },
  lover: { name: "Teodor", virtue: "brilliant", fault: "jaded", resistance: "promised" },
};
const LULLABY = { name: "hums a lullaby", dice: 3 };

const inkFromLink = () =>
  readCharacterLink(releasedLink("character-midnight-and-sea"), "midnight-and-sea", sheetShape)
    .character;
const ballPractice = () =>
  persistedIn(async () => (await import("#state/six-hours/practice/store.ts")).practice);
const seaPractice = () =>
  persistedIn(async () => (await import("#state/midnight-and-sea/practice/store.ts")).practice);

async function expectSetups() {
  expect(
    await persistedIn(async () => (await import("#state/six-hours/setup.ts")).setup),
  ).toMatchObject({
    hero: {
      name: "Casimir",
      reputation: "Feckless",
      quality: "",
      flaw: "Greedy",
      mask: "horned bone ram",
      goal: "Win back the vine",
    },
    switches: { giftNeedsFive: true },
  });
  expect(
    await persistedIn(async () => (await import("#state/midnight-and-sea/setup/store.ts")).setup),
  ).toMatchObject({
    seats: [
      { name: "Ann", sheet: { name: "Wren" } },
      {
        sheet: { name: "Quill", midnight: { pool: 11, slots: { 3: { name: "folds paper bo" } } } },
      },
      { sheet: { name: "Juno" } },
    ],
    switches: { helping: false, audience: true },
    struck: ["Waif"],
    bench: [{ sheet: { name: "Caspian", sea: { who: "A shepherd of glass eels" } } }],
  });
}

async function expectPractice() {
  const ball = await ballPractice();
  expect(ball.table).toMatchObject({
    ...ADA,
    invocations: invocations(3, 5),
    progressPlayed: 1,
    reserve: [5],
    roll: {
      stakes: [{ text: "cross the floor unseen" }, { text: "" }, { row: 1 }],
      dice: [6, 4, 3, 2, 1],
      placed: [0, null, null],
    },
  });
  expect(ball.said[0].text).toBe("Ada invokes a rumor or fact.");
  const sea = await seaPractice();
  expect(sea.table).toMatchObject({
    sheet: {
      name: "Ink",
      midnight: { burned: [LULLABY] },
      assets: [{ item: "Gun", value: 2 }],
      liabilities: [{ item: "Suit", value: 1 }],
    },
    partner: { name: "Wren" },
    underWay: {
      phase: "failed",
      situation: {
        items: ["Traitor", "Red Light Zone", "C.space Interface"],
        rolled: { entry: "hums a lullaby", faces: [2, 2, 2], stake: 4 },
      },
    },
  });
  expect(sea.said[1].text).toBe("“hums a lullaby” burns, because its roll failed.");
}

function expectPocket() {
  const { value, storageFailure } = pocketFor(inkFromLink()).$state.get();
  expect(storageFailure).toBeNull();
  expect(value).toMatchObject({
    drafts: { "entry.name": "whistles thro" },
    setting: "midnight",
    now: {
      circled: ["Waif"],
      sheet: {
        midnight: { burned: [LULLABY] },
        sea: { pool: 4 },
        assets: [{ item: "Dog", value: 2 }],
      },
    },
  });
  expect(markedPockets()).toEqual([value]);
  expect(value.past).toHaveLength(4);
  expect(after(value, times(4, undone)).now).toEqual({ sheet: inkFromLink(), circled: [] });
}

async function expectPreferences() {
  vi.resetModules();
  const { setPersistentEngine } = await import("@nanostores/persistent");
  setPersistentEngine(window.localStorage, window);
  const chosen = await import("#state/preferences.ts");
  const { $theme } = await import("#state/theme.ts");
  expect(
    [$theme, chosen.$realDice, chosen.$hideOdds, chosen.$hideMechanics, chosen.$coached].map(
      (store) => store.get(),
    ),
  ).toEqual(["dark", true, true, true, ["six-hours:event"]]);
}

describe("what release 2 kept outside its games", () => {
  test.each([
    ["setups", expectSetups],
    ["practice", expectPractice],
    ["pocket", expectPocket],
    ["preferences", expectPreferences],
  ])("opens whole: %s", async (name, expectWhole) => {
    await loadReleased(name);
    await expectWhole();
  });

  test("opens whole: builders", async () => {
    await loadReleased("builders");
    expect((await ballPractice()).table).toMatchObject({
      hero: { ...ADA.hero, reputation: "", quality: "", circumstance: "", goal: "Dance with the" },
      lover: { name: "Teodor", virtue: "", fault: "jaded" },
    });
    expect((await seaPractice()).table.sheet).toMatchObject({
      name: "Ink",
      midnight: { pool: 11, slots: { 3: { name: "hums a lull", dice: 1 } } },
      sea: { pool: 12 },
    });
  });

  test("its character links still read", () => {
    const link = releasedLink("character-six-hours");
    expect(readCharacterLink(link, "six-hours", characterShape).character).toMatchObject(ADA);
    expect(inkFromLink()).toMatchObject({
      name: "Ink",
      midnight: { who: "A rain inspector on suspension", pool: 3, slots: { 3: LULLABY } },
      sea: { seeks: "to touch the bottom, once", pool: 3 },
    });
  });
});

test("a backup of release 2 restores everything", async () => {
  const { games, kept, ...rest } = await imported("backup.json");
  expect(rest).toMatchObject({ isBackup: true, unreadable: 0, storageFailure: null });
  expect(kept).toHaveLength(5);
  expect(games.map(({ is }) => is)).toEqual(times(6, "added"));
  const shelf = await listSaves();
  for (const [id, deleted, expectWhole] of [
    ["162dpyqxyipk", false, expectEveningOver],
    ["162dpyqxyipk-1", true, expectEveningInRoll],
    ["ot2r0236256b", false, expectVoyageOver],
    ["ot2r0236256b-1", true, expectVoyageInRoll],
    ["iig48ilp01jb", false, expectSharedEvening],
    ["w6mbg5ohqje3", false, expectSharedVoyage],
  ]) {
    expect(!!shelf.find((label) => label.id === id).deleted, id).toBe(deleted);
    expectWhole(await stored(id));
  }
  expect(invitationIn(await stored("w6mbg5ohqje3")).invitation.relay).toBe(
    "ws://127.0.0.1:42611/relay",
  );
  await expectSetups();
  await expectPractice();
  expectPocket();
  await expectPreferences();
});
