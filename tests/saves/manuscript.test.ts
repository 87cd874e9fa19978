import { expect, test, vi } from "vitest";
import { parseStored } from "#saves/format/parse.ts";
import { inverseOf, moving, NO_EDITS, rewording, withEdit } from "#saves/story/manuscript.ts";
import { approved, buildStory, detailOf, passagesIn, updateStory } from "#saves/story/story.ts";
import { sixHours } from "#state/six-hours/definition.ts";
import { storySource } from "#state/six-hours/story/source.ts";
import { chance } from "../support/chance.ts";
import { agreed, table } from "../support/network.ts";
import { after, does, newEvening } from "../support/story.ts";

const sourceOf = (save) => storySource(save, () => undefined);
const storyOf = (save) => buildStory(save, sourceOf(save));
const order = (save) =>
  approved(storyOf(save))
    .body.slice(2)
    .map(({ rows }) => rows[0].text);
const find = (save, text) => storyOf(save).body.find(({ rows }) => rows[0].text === text);

const evening = after(
  newEvening(),
  does.move({ type: "roll-event", face: 5 }),
  does.write("One."),
  does.move({ type: "roll", goal: "the key", danger: "", second: "", faces: [6, 6, 6] }),
  does.move({ type: "place-best" }),
  does.move({ type: "settle" }),
  does.write("Two.", { id: "why", text: "Why?" }),
);

function moveEdit(save, passage, direction) {
  const story = storyOf(save);
  return moving(story.body, approved(story).body, passage, direction, save.manuscript ?? NO_EDITS);
}
const move = (text, direction) => (save) =>
  withEdit(save, moveEdit(save, find(save, text), direction));
const omit = (text) => (save) =>
  withEdit(save, { of: "omitted", key: find(save, text).key, value: true });
const reword = (text, next) => (save) => withEdit(save, rewording(find(save, text).rows[0], next));

test.each([
  [[], ["One.", "the key", "Why?", "Two."]],
  [[move("One.", "down")], ["the key", "One.", "Why?", "Two."]],
  [
    [move("One.", "down"), move("One.", "down")],
    ["the key", "Why?", "Two.", "One."],
  ],
  [
    [move("Two.", "up"), move("Why?", "up")],
    ["Why?", "Two.", "One.", "the key"],
  ],
  [[omit("Why?")], ["One.", "the key", "Two."]],
  [[omit("Two.")], ["One.", "the key"]],
  [
    [omit("the key"), move("Two.", "up")],
    ["Why?", "Two.", "One."],
  ],
  [
    [reword("Why?", "How?"), reword("the key", "a key")],
    ["One.", "a key", "How?", "Two."],
  ],
])(
  "edits %# leave a question with its answer, survive saving, and do not touch the game",
  (edits, texts) => {
    const edited = after(evening, edits);
    expect(order(edited)).toEqual(texts);
    expect(order(parseStored(JSON.stringify(edited), [sixHours]).save)).toEqual(texts);
    for (const field of ["game", "undo", "journal"]) expect(edited[field]).toBe(evening[field]);
  },
);

test("words that were reworded or left out are not behind any margin mark", () => {
  const detail = (save) => JSON.stringify(approved(storyOf(save)).body.flatMap(detailOf));
  expect(detail(evening)).toContain("the key");
  for (const edit of [reword("the key", "a ring"), omit("the key")])
    expect(detail(edit(evening))).not.toContain("the key");
});

test("a passage that was moved past an undone roll stays in the story, and Redo restores the order", () => {
  const moved = after(evening, move("One.", "down"));
  const undone = after(moved, does.undo, does.undo, does.undo);
  expect(order(undone)).toEqual(["One.", "Why?", "Two."]);
  expect(order(after(undone, does.redo, does.redo, does.redo))).toEqual(order(moved));
});

test("after any edits, the updated story equals a rebuilt one, and their inverses restore the first", () => {
  const { pick } = chance(7);
  let [save, story] = [evening, storyOf(evening)];
  const inverses = [];
  const shown = (story) =>
    passagesIn(story).map(({ key, rows, omitted }) => [key, omitted, rows.map(({ text }) => text)]);
  for (let step = 0; step < 300; step++) {
    const passage = pick(passagesIn(story));
    const edit = pick(
      [
        rewording(pick(passage.rows), pick(["", `Text ${step}`, `More ${step}`])),
        { of: "omitted", key: passage.key, value: pick([true, undefined]) },
        moveEdit(save, passage, pick(["up", "down"])),
      ].filter(Boolean),
    );
    const next = withEdit(save, edit);
    inverses.unshift(inverseOf(save, edit));
    [save, story] = [next, updateStory(story, [save, next], () => sourceOf(next))];
    expect(shown(story)).toEqual(shown(storyOf(save)));
  }
  expect(storyOf(inverses.reduce(withEdit, save))).toEqual(storyOf(evening));
});

test.each(["One.", "the key"])(
  "a keystroke in %j replaces one passage, and does not read the journal",
  (text) => {
    const [story, source] = [storyOf(evening), vi.fn()];
    const { body } = updateStory(story, [evening, reword(text, `${text}!`)(evening)], source);
    expect(body.filter((passage) => !story.body.includes(passage))).toHaveLength(1);
    expect(source).not.toHaveBeenCalled();
  },
);

test("edits made apart on two devices all stand on both, and so does taking one back", () => {
  const [net, ann, bob] = table();
  const edit = (of, value) => (save) => withEdit(save, { of, key: "1.told", value });
  const place = { at: "part.1", rank: 1 };
  ann.does(edit("wording", "Ann's"), edit("moved", place));
  bob.does(edit("omitted", true));
  const all = {
    wording: { "1.told": "Ann's" },
    omitted: { "1.told": true },
    moved: { "1.told": place },
  };
  agreed(net);
  for (const phone of [ann, bob]) expect(phone.device.read().manuscript).toEqual(all);
  ann.does(edit("omitted", undefined));
  agreed(net);
  expect(bob.device.read().manuscript).toEqual({ ...all, omitted: {} });
});

test("of two rewordings made at once, one is the row's and the other is kept", () => {
  const [net, ann, bob] = table();
  const say =
    (value, key = "goal") =>
    (save) =>
      withEdit(save, { of: "wording", key, value });
  function wording() {
    agreed(net);
    expect(ann.device.read().manuscript).toEqual(bob.device.read().manuscript);
    return ann.device.read().manuscript.wording;
  }
  ann.does(say("A"), say("A key"));
  wording();
  bob.does(say("The key"));
  expect(wording()).toEqual({ goal: "The key" });

  ann.does(say("Ann's key"));
  bob.does(say("Bob's key"));
  expect(Object.values(wording()).sort()).toEqual(["Ann's key", "Bob's key"]);
  const [spare, words] = Object.entries(wording()).find(([key]) => key !== "goal");
  ann.does(say("Our key"));
  expect(wording()).toEqual({ goal: "Our key", [spare]: words });
  bob.does(say(undefined, spare));
  expect(wording()).toEqual({ goal: "Our key" });
});
