import { describe, expect, test } from "vitest";
import { example } from "#data/six-hours/example.data.ts";
import { fieldsOf } from "#rules/midnight-and-sea/correctable-fields.ts";
import { editProse } from "#saves/journal/journal.ts";
import { copyOf } from "#saves/save.ts";
import { playExample } from "#state/desk/example.ts";
import { sixHours } from "#state/six-hours/definition.ts";
import { BLANK_GUEST } from "../support/six-hours-player.ts";
import { after, does, headingsOf, newEvening, newVoyage, toldIn } from "../support/story.ts";

const { undo, redo, write, move, tell, type, correct } = does;
const times = (count, deed) => Array(count).fill(deed);
const shape = (save) => save.journal.map(({ prose, move }) => prose ?? move?.type);
const count = (save, pattern) => toldIn(save).filter((text) => pattern.test(text)).length;

const inScene = after(newEvening(), move({ type: "pick-event", event: 1 }));
const rivalActs = move({ type: "rival-acts", act: 2, succeeds: false });
const endHour = move({ type: "end-hour", faces: [] });
const answer = (text) => tell({ type: "answer", question: "secret", text }, "secret", text);
const setHour = (hour) => correct("Clock", "Hour (6 is midnight)", String(hour));
const toTheEnd = [move({ type: "open-gift" }), move({ type: "end" })];
const ended = after(
  inScene,
  move({ type: "reveal", rival: { name: "Sev", pronouns: "he", isLover: false } }),
  setHour(6),
  toTheEnd,
);

describe("undo", () => {
  test("goes back fifty moves and no further", () => {
    const save = after(
      inScene,
      times(60, move({ type: "prompt", place: "hall", motif: "" })),
      times(60, undo),
    );
    expect([shape(save).filter((one) => one === "prompt").length, save.redo.length]).toEqual([
      10, 50,
    ]);
  });

  test("keeps prose, and the same move goes back before it while another comes after", () => {
    const undone = after(inScene, rivalActs, write("He smiles."), undo);
    expect(shape(undone).slice(-2)).toEqual(["pick-event", "He smiles."]);
    for (const again of [redo, rivalActs])
      expect(shape(again(undone)).slice(-2)).toEqual(["rival-acts", "He smiles."]);
    expect(shape(answer("Debts.")(undone)).slice(-3)).toEqual(["He smiles.", "answer", "Debts."]);
  });

  test("of the hour's end takes what was written back into that hour", () => {
    const undone = after(inScene, rivalActs, endHour, write("Later."), undo);
    expect(headingsOf(undone)).toEqual(["Hour one"]);
    expect(redo(undone).journal.at(-1)).toMatchObject({ part: "hour-2", prose: "Later." });
    const playedOn = after(undone, answer("Debts."), endHour, write("Now."));
    expect(headingsOf(playedOn)).toEqual(["Hour one", "Hour two"]);
  });

  test("returns a move's words to its form, so that reworded they stand once", () => {
    const undone = after(inScene, type({ "roll.goal": "flee" }), answer("Debts."), undo);
    expect(undone.drafts).toEqual({ "roll.goal": "flee", "secret.text": "Debts." });
    expect(toldIn(undone)).toEqual(toldIn(inScene));
    expect(toldIn(answer("Poison.")(undone))).toEqual(toldIn(answer("Poison.")(inScene)));
  });

  test("returns those words as they were last edited in the story", () => {
    const told = answer("Debts.")(inScene);
    const undone = undo(editProse(told, told.lastEntry, "Debts, and worse."));
    expect(undone.drafts).toEqual({ "secret.text": "Debts, and worse." });
    expect(toldIn(redo(undone)).at(-1)).toBe("Debts, and worse.");
  });

  test("never mixes the drafts of two rolls, and loses neither", () => {
    const first = { "roll.goal": "flee", "roll.danger": "a fall" };
    const act = move({ type: "prompt", place: "hall", motif: "" }, { form: "roll" });
    const undone = after(inScene, type(first), act, type({ "roll.goal": "hide" }), undo);
    expect(undone.drafts).toMatchObject(first);
    for (const again of [redo, act]) expect(again(undone).drafts).toEqual({ "roll.goal": "hide" });
  });

  test("of two epilogues leaves each text under its own character when they are retold", () => {
    const epilogue = (seat, text) =>
      tell({ type: "epilogue", told: true }, `epilogue${seat}`, text);
    const over = after(
      newVoyage(),
      move({ type: "frame", items: ["Dog"], text: "" }),
      move({ type: "end-early" }),
    );
    const told = [
      epilogue(0, "First."),
      write("Of her."),
      epilogue(1, "Second."),
      write("Of him."),
    ];
    const retold = after(over, told, undo, undo, epilogue(0, "First."), epilogue(1, "Second."));
    expect(toldIn(retold)).toEqual(toldIn(after(over, told)));
  });
});

describe("a correction", () => {
  test("of the reserve after the ending leaves one ending, and undo brings back the first", () => {
    const reopened = correct("Dice", "Your reserve", "6 6")(ended);
    const ending = /Ada (dies|lives)/;
    expect(
      [ended, reopened, move({ type: "end" })(reopened)].map((save) => count(save, ending)),
    ).toEqual([1, 0, 1]);
    expect(undo(reopened).journal).toEqual(ended.journal);
  });

  test("of the clock folds the later hours into the present one", () => {
    const back = setHour(2)(ended);
    expect(headingsOf(back)).toEqual(["Hour one", "Hour two"]);
    const again = after(back, setHour(6), toTheEnd);
    expect(headingsOf(again)).toEqual(["Hour one", "Hour two", "Midnight", "The Gift"]);
    expect(count(again, /Gift is opened/)).toBe(1);
    expect(undo(back).journal).toEqual(ended.journal);
  });

  test("of an answer changes it where it was told, or takes it out", () => {
    const told = answer("Debts.")(inScene);
    const corrected = (text) => toldIn(correct("Answers", "What are you hiding?", text)(told));
    expect(corrected("$& poison.")).toEqual(toldIn(answer("$& poison.")(inScene)));
    expect(corrected("")).toEqual(toldIn(inScene));
  });

  test("of the hero reaches the title and the story, and spares the player's own words", () => {
    const written = write("Ada wept.")(ended);
    const renamed = after(
      written,
      correct("Hero", "Name", "Ada Byron"),
      correct("Hero", "Goal", "Flee"),
    );
    expect(renamed.title).toBe("Ada Byron at the ball");
    expect(toldIn(renamed)[0]).toMatch(/^Ada Byron comes[^]*Flee/);
    expect(toldIn(renamed).filter((text) => /Ada(?! Byron)/.test(text))).toEqual(["Ada wept."]);
    expect(after(renamed, undo, undo)).toMatchObject({
      title: written.title,
      journal: written.journal,
    });
  });

  test("of a guest reaches the story, and a guest who leaves renames nobody", () => {
    const keep = (name) => move({ type: "keep-guest", guest: { ...BLANK_GUEST, name } });
    const crowded = after(
      inScene,
      keep("Oriel"),
      keep("Bram"),
      move({ type: "drop-guest", guest: 0 }),
    );
    const renamed = correct("Guest 1", "Name", "Abram")(crowded);
    expect(
      [/guests is Oriel/, /guests is Bram/, /guests is Abram/].map((line) => count(renamed, line)),
    ).toEqual([1, 0, 1]);
  });

  test.each([
    [{ ...inScene, title: "Ada's long night" }, "Ada's long night"],
    [copyOf(inScene, "other", "copy"), "Eve at the ball (copy)"],
  ])("of a name makes the title %# “$1”", (save, title) =>
    expect(correct("Hero", "Name", "Eve")(save).title).toBe(title),
  );

  test("of a character's name reaches the table's title", () => {
    const save = newVoyage(2);
    const renamed = correct(Object.keys(fieldsOf(save.game))[1], "Character's name", "Lark")(save);
    expect(renamed.title).toBe(`Lark and ${save.game.players[1].sheet.name}`);
  });
});

test("an example that breaks a rule names its file and step", () =>
  expect(() =>
    playExample(sixHours, { ...example, beats: [{ moves: [{ type: "open-gift" }], why: "" }] }),
  ).toThrow(/six-hours\/example.yaml, step 1.*Not now/));
