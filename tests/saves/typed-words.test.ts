import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isDisplaced, recordTyping, typedWordsIn } from "#saves/typed-words.ts";
import { storyDesk } from "#state/desk/story-desk.ts";
import { sixHours } from "#state/six-hours/definition.ts";
import { seeded } from "../support/chance.ts";
import { after, does, newEvening } from "../support/story.ts";

/** A player at an evening's first scene, typing as a text box does. */
function player() {
  let save = after(newEvening(), does.move({ type: "pick-event", event: 1 }));
  let ids = 0;
  const update = (change) => (save = change(save));
  const desk = () => storyDesk(sixHours, { read: () => save, update, lastMove: { events: [] } });
  return {
    desk,
    type(field, text) {
      const edit = [save.drafts[field] ?? "", text];
      desk().draft(...recordTyping(save.drafts, field, edit, () => `${++ids}`));
      desk().draft(field, text);
    },
    /** The Rival acts. The sentence is used only if the act succeeds. */
    rivalActs(succeeds) {
      const twist = succeeds ? save.drafts["rival.twist"] : undefined;
      desk().act({ type: "rival-acts", act: 1, succeeds, twist }, { form: "rival" });
    },
    unused: () => typedWordsIn(save.drafts).map(({ text }) => text),
    offered: () =>
      typedWordsIn(save.drafts).flatMap((one) =>
        isDisplaced(one, save.drafts[one.field]) ? one.text : [],
      ),
  };
}

test("typing on in a field makes one record, and deleting the text removes it", () => {
  const { type, unused, offered } = player();
  for (const text of ["H", "He", "He bows"]) type("rival.twist", text);
  expect([unused(), offered()]).toEqual([["He bows"], []]);
  type("rival.twist", "");
  expect(unused()).toEqual([]);
});

test("words that a spark replaces are offered back, also after the spark is edited", () => {
  const { desk, type, offered } = player();
  type("rival.twist", "He bows");
  desk().draft("rival.twist", "A spark");
  type("rival.twist", "A spark of mine");
  expect(offered()).toEqual(["He bows"]);
  desk().draft("rival.twist", "He bows");
  expect(offered()).toEqual(["A spark of mine"]);
});

test("words that enter the story are no longer recorded, until the move is undone", () => {
  const { desk, type, rivalActs, unused } = player();
  type("rival.twist", "He bows. ");
  rivalActs(true);
  expect(unused()).toEqual([]);
  desk().undo();
  expect(unused()).toEqual(["He bows. "]);
  desk().redo();
  expect(desk().drafts).toEqual({});
});

test("words that a move does not take are offered back, and do not fill the next form", () => {
  const { desk, type, rivalActs, offered, unused } = player();
  type("rival.twist", "He bows");
  rivalActs(false);
  expect([offered(), desk().drafts["rival.twist"]]).toEqual([["He bows"], undefined]);
  desk().undo();
  rivalActs(true);
  expect(unused()).toEqual([]);
});

test("words that Undo pushes out of a form are offered back", () => {
  const { desk, type, rivalActs, offered } = player();
  type("rival.twist", "He bows");
  rivalActs(true);
  type("rival.twist", "He leaves");
  desk().undo();
  expect([desk().drafts["rival.twist"], offered()]).toEqual(["He bows", ["He leaves"]]);
});

test("two versions of the same words, which Undo and Redo can leave, are both recorded", () => {
  const { desk, type, rivalActs, unused } = player();
  type("rival.twist", "He bows");
  rivalActs(true);
  desk().undo();
  type("rival.twist", "He bows low");
  desk().redo();
  desk().undo();
  type("rival.twist", "He bows out");
  rivalActs(true);
  expect(unused()).toEqual(["He bows low"]);
});

test("after any typing, sparks, moves, undo and redo, every word is in the story or recorded", () => {
  const deeds = fc.constantFrom("type", "spark", "succeed", "stop", "undo", "redo");
  fc.assert(
    fc.property(fc.array(deeds, { minLength: 10, maxLength: 30 }), (sequence) => {
      const { desk, type, rivalActs, unused } = player();
      const words = [];
      for (const deed of sequence) {
        if (deed === "type") {
          words.push(`word${words.length}x`);
          type("rival.twist", `${desk().drafts["rival.twist"] ?? ""} ${words.at(-1)}`);
        } else if (deed === "spark") desk().draft("rival.twist", "A spark");
        else if (deed === "undo" || deed === "redo") desk()[deed]();
        else rivalActs(deed === "succeed");
        const found = JSON.stringify([desk().save.journal.map(({ lines }) => lines), unused()]);
        expect(words.filter((word) => !found.includes(word))).toEqual([]);
      }
    }),
    seeded(3000),
  );
});
