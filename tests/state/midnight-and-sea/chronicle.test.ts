import { expect, test } from "vitest";
import { parseStored } from "#saves/format/parse.ts";
import { approved, buildStory, detailOf, passagesIn } from "#saves/story/story.ts";
import { chronicleOf } from "#state/midnight-and-sea/chronicle.ts";
import { midnightAndSea } from "#state/midnight-and-sea/definition.ts";
import { strikeMove } from "#state/midnight-and-sea/struck.ts";
import { chance } from "#tests/support/chance.ts";
import { released } from "#tests/support/released.ts";
import { simulatedNight } from "#tests/support/sea-simulation.ts";
import { after, does, frozen, newVoyage } from "#tests/support/story.ts";

const storyOf = (save) => approved(buildStory(save, chronicleOf(save)));
const textOf = ({ name, rows }) =>
  [name, ...rows.flatMap(({ label, text }) => [label, text])].filter(Boolean).join(" | ");
const bodyOf = (save) => storyOf(save).body.map(textOf);
/** Everything that a reader can open, the margin included. */
const wholeOf = (save) =>
  passagesIn(storyOf(save))
    .flatMap((passage) => [textOf(passage), ...detailOf(passage).map(({ text }) => text)])
    .join("\n");
const opened = (text) => parseStored(text, [midnightAndSea]).save;

const question = { id: "first", text: "Who got here first?" };
const frame = (...items) => does.move({ type: "frame", items, text: "" }, { question });
const roll = (...faces) => ({ type: "roll", faces, assets: [], liabilities: [] });
const won = [
  { type: "choose", slot: 0 },
  { type: "stake", dice: 4 },
  roll(4, 2, 1),
  { type: "retry", slot: 1 },
  { type: "impose", item: "Priest" },
  roll(6, 1),
  { type: "divide", toSea: 1 },
  { type: "grant", item: "Dog" },
].map((move) => does.move(move));
const played = after(newVoyage(2), frame("Priest", "Clocktower", "Dog"), won);
const [wren] = newVoyage(2).game.players.map(({ sheet }) => sheet);
const [scared, angry] = wren.midnight.slots.map((entry) => entry?.name);

test("a scene with nothing typed has its items, its question and what the dice decided", () =>
  expect(bodyOf(played)).toEqual([
    "Situation 1 · Wren, in Midnight | Priest, Clocktower, Dog",
    "Who got here first?",
    `Burned | ${scared}`,
    "A Liability for Wren | Priest",
    `Resolved | ${angry}`,
    "An Asset for Osei | Dog",
  ]));

test("what was written before a scene was set stands above its heading", () =>
  expect(bodyOf(after(newVoyage(2), does.write("A challenge."), frame("Dog"))).slice(0, 2)).toEqual(
    ["A challenge.", "Situation 1 · Wren, in Midnight | Dog"],
  ));

test("the epilogues say why the game ended, and the last page what became of each dreamer", () => {
  const save = after(
    played,
    does.move({ type: "end-early" }),
    does.tell({ type: "epilogue", told: true }, "epilogue0", "She takes the last train."),
    does.move({ type: "epilogue", told: false }),
  );
  expect(bodyOf(save).slice(-3)).toEqual([
    "The table chose to end here | Epilogues",
    `Wren | Did not need | ${wren.midnight.shuns} | Did not want | ${wren.sea.shuns}`,
    "She takes the last train.",
  ]);
  expect(storyOf(save).ending.map(textOf).slice(1)).toEqual([
    `Wren | Resolved 1 of 1 situation · Burned “${scared}” · Never shook off: Priest`,
    "Osei | Burned nothing · Could count on: Dog",
  ]);
});

test("a scene that is set again leaves no trace, and Undo brings it back", () => {
  const first = after(newVoyage(2), frame("Gun"));
  const setAside = after(first, does.move({ type: "reframe" }));
  expect(wholeOf(after(setAside, frame("Dog")))).toBe(wholeOf(after(newVoyage(2), frame("Dog"))));
  expect(wholeOf(after(setAside, does.undo))).toBe(wholeOf(first));
});

test("an item that is struck leaves the scenes already played, and their margins", () => {
  const brought = does.move({ ...roll(6, 1), liabilities: [0] });
  const before = after(newVoyage(2), frame("Priest", "Dog"), won.slice(0, 5), brought);
  const save = after(before, does.move(strikeMove(before.game, "Priest", true)));
  expect(wholeOf(before)).toMatch(/With Priest brought in/);
  expect(wholeOf(save)).not.toMatch(/Priest|struck|strike/);
});

test.each([2, 4, 8])(
  "a night for %i reads the same from a released save, which has no facts",
  (players) => {
    const save = simulatedNight(players, chance(players));
    const journal = save.journal.map((entry) => ({ ...entry, facts: undefined }));
    expect(wholeOf({ ...save, journal })).toBe(wholeOf(save));
    expect(storyOf(save).body.filter(({ kind }) => kind === "prose")).toEqual([]);
  },
);

test.each([
  ["release 1", () => frozen("save-v1-midnight-and-sea")],
  ["release 2", () => released("midnight-and-sea-ended.export.json")],
])("a save of %s has named scenes, and every word that was written", (_, text) => {
  const save = opened(text());
  const body = bodyOf(save);
  expect(body[0]).toMatch(/^Situation 1 · Wren, in Midnight \| \w/);
  const written = save.journal.flatMap(({ prose }) => (prose?.trim() ? prose : []));
  expect(body.filter((passage) => written.includes(passage))).toEqual(written);
});
