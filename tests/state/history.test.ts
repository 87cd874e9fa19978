import { fromMarkdown } from "mdast-util-from-markdown";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { example } from "../../content/six-hours/example.ts";
import { momentsOf } from "../../src/state/example.ts";
import { makeMove, redo, undo } from "../../src/saves/history.ts";
import { writeOn } from "../../src/saves/journal.ts";
import { toMarkdown } from "../../src/saves/markdown.ts";
import { sixHours } from "../../src/state/six-hours/playable.ts";
import { seeded } from "../support/chance.ts";

const moments = momentsOf(sixHours, example);
const inScene = moments[1].save;
const moved = (save, move, extras) => makeMove(sixHours, save, move, extras).save;
const texts = (save) => save.journal.map(({ prose, move }) => prose ?? move?.type);

test("undo goes back fifty moves and no further", () => {
  let save = inScene;
  for (let move = 0; move < 60; move++) save = moved(save, { type: "disappoint" });
  for (let step = 0; step < 60; step++) save = undo(save);
  expect([save.game.number, save.redo.length]).toEqual([16, 50]);
});

test("undo keeps prose, and redo puts the move back before it", () => {
  const written = writeOn(moved(inScene, { type: "impress" }), "Hour one", "He smiles.");
  expect(texts(undo(written)).slice(-2)).toEqual([texts(inScene).at(-1), "He smiles."]);
  expect(texts(redo(undo(written))).slice(-2)).toEqual(["impress", "He smiles."]);
  expect(texts(moved(undo(written), { type: "disappoint" })).slice(-2)).toEqual([
    "He smiles.",
    "disappoint",
  ]);
});

test("undo returns what was typed to its form, and playing it again does not repeat the prose", () => {
  const answer = (save) =>
    moved(
      save,
      { type: "answer", question: "secret", text: "Debts." },
      { form: "secret", prose: "Debts." },
    );
  const answered = answer({ ...inScene, drafts: { "secret.text": "Debts.", "roll.goal": "flee" } });
  expect(answered.drafts).toEqual({ "roll.goal": "flee" });
  expect(undo(answered).drafts["secret.text"]).toBe("Debts.");
  expect(texts(answer(undo(answered)))).toEqual(texts(answered));
});

test("an example that breaks a rule names its file and step", () =>
  expect(() =>
    momentsOf(sixHours, { ...example, beats: [{ moves: [{ type: "open-gift" }], why: "" }] }),
  ).toThrow(/six-hours\/example.ts, step 1.*Not now/));

test("Markdown reads by hours, with or without the mechanics", () => {
  const { save } = moments.at(-1);
  expect(toMarkdown(save, true)).toMatch(
    /^# Odile at the ball\n\n## Hour one[^]*> .*reserve. \(6 3\)[^]*## Midnight[^]*## The Gift/,
  );
  expect(toMarkdown(save, false)).not.toContain("reserve");
  expect(toMarkdown(save, false)).toContain("The key slides into her glove.");
});

test("whatever is typed is still that text after Markdown", () => {
  const marks = [
    "*",
    "_",
    "`",
    "# ",
    "> ",
    "- ",
    "1. ",
    "2) ",
    "<script>",
    "<b>",
    "[a](b)",
    "![",
    "]",
    "&amp;",
    "\\",
    "\n",
    "\n\n",
    "    ",
    "\t",
    "===",
    "---",
    "~~~",
    "|",
    "http://a.b",
    "x",
    " ",
    "\r",
  ];
  const typed = fc.oneof(fc.string({ unit: fc.constantFrom(...marks) }), fc.string());
  const flat = (text) => text.replace(/\s+/g, " ").trim();
  const textOf = (node) => {
    expect(["text", "break", "paragraph"]).toContain(node.type);
    return node.value ?? node.children?.map(textOf).join("") ?? "\n";
  };
  fc.assert(
    fc.property(typed, (text) => {
      const journal = [
        { id: 1, part: "Hour", prose: text },
        { id: 2, part: "Hour", lines: [{ text, story: true }] },
      ];
      const [title, , ...body] = fromMarkdown(
        toMarkdown({ ...inScene, title: text, journal }, true),
      ).children;
      expect(title.children.map(textOf).join("")).toBe(flat(text));
      expect(flat(body.map(textOf).join("\n"))).toBe(flat(`${text} ${text}`));
    }),
    seeded(2000),
  );
});
