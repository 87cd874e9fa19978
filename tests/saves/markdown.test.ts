import { fromMarkdown } from "mdast-util-from-markdown";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { example } from "../../content/six-hours/example.ts";
import { toMarkdown } from "../../src/saves/markdown.ts";
import { momentsOf } from "../../src/state/example.ts";
import { sixHours } from "../../src/state/six-hours/playable.ts";
import { seeded } from "../support/chance.ts";

const moments = momentsOf(sixHours, example);
const inScene = moments[1].save;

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
