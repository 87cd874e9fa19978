import * as fc from "fast-check";
import { fromMarkdown } from "mdast-util-from-markdown";
import { expect, test } from "vitest";
import { toMarkdown, toPlainText, toRichText } from "#saves/story/markdown.ts";
import { paragraphsOf, runsOf } from "#saves/story/prose.ts";
import { approved, buildStory, withoutDice } from "#saves/story/story.ts";
import { seeded } from "../support/chance.ts";

const PLAY = "https://example.org/play/";
const journal = [
  { id: 1, part: "1", move: { type: "roll" }, lines: [{ text: "Ada rolls.", dice: [6, 3] }] },
  {
    id: 2,
    part: "1",
    prose: "She *lied*.\nTwice.\n\nThen left.",
    question: { id: "q", text: "Why?" },
  },
  { id: 3, part: "2", prose: " " },
  { id: 4, part: "3", prose: "Ada kept <it>.", question: { id: "f", text: "And?", fate: "hero" } },
];
const bare = { cover: { cast: [] }, headingOf: () => ({ label: "H" }), recordsOf: () => [] };
const source = {
  cover: {
    epigraph: "Steal the ledger",
    cast: [
      { id: "1", name: "Teo", about: "a spy" },
      { id: "2", name: "Sev", about: "" },
      { id: "3", name: " ", about: "nobody" },
    ],
  },
  headingOf: ({ id }) => ({ label: `Hour ${id}`, title: id === "1" ? "A threat" : undefined }),
  recordsOf: () => [
    { id: "r", dice: [6, 3], rows: [{ id: "goal", label: "Goal won", text: "the key" }] },
  ],
  ending: {
    verdict: "Dawn",
    fates: [
      { id: "hero", name: "Ada", outcomes: ["Lives", "Goal won"] },
      { id: "lover", name: "Teo", outcomes: ["Dies"] },
    ],
  },
};
const storyOf = (title, journal, source) =>
  approved(buildStory({ kind: "six-hours", title, journal }, source));
const sample = storyOf("The Ledger", journal, source);
const typed = (prose, title = "T") =>
  toMarkdown(storyOf(title, [{ id: 1, part: "H", prose }], bare), PLAY).replace(
    /\n\n\*To be continued[^]*/,
    "",
  );
const written = (prose) => typed(prose).slice("# T\n\n## H\n\n".length);

test("a story has its cover, chapters, fates and credit, and no empty chapter", () =>
  expect(toMarkdown(sample, PLAY)).toBe(`# The Ledger

*Steal the ledger*

**Teo**, a spy${"  "}
**Sev**

## Hour 1: A threat

> Goal won: the key ⚅⚂

*Why?*

She *lied*.${"  "}
Twice.

Then left.

## The end: Dawn

**Ada** kept \\<it>.${"  "}
Lives · Goal won

**Teo**${"  "}
Dies

---

Played with *Six Hours to Midnight*, by katamoiran. The questions are from Two Midnights. [Play it yourself](${PLAY})
`));

test("without the dice, nothing else is missing", () =>
  expect(toMarkdown(withoutDice(sample), PLAY)).toBe(toMarkdown(sample, PLAY).replace(" ⚅⚂", "")));

test("as plain text it has no markup", () =>
  expect(toPlainText(sample, PLAY)).toMatch(
    /^The Ledger\n\n[^]*Teo, a spy\nSev\n\n[^]*\[Goal won: the key ⚅⚂\]\n\nWhy\?\n\nShe lied\.\nTwice\.[^]*yourself: https:/,
  ));

test("as rich text, what was typed stays text", () =>
  expect(toRichText(sample, PLAY)).toContain("Ada</strong> kept &#60;it&#62;.<br>"));

test.each([
  "$5 & my pride: at 7:00",
  "$5 or $6, 50% of #1 = half (really!) {so} a > b",
  "“Zoë’s” — 🎭 שלום",
])("%s is written as it was typed", (text) => expect(written(text)).toBe(text));

test.each([
  ["%%aside%%", "\\%%aside\\%%"],
  ["==bright==", "\\==bright\\=="],
  ["~~two~~", "\\~\\~two\\~\\~"],
  ["a ~one~ b", "a \\~one\\~ b"],
  ["a #tag and [[link]]", "a \\#tag and \\[\\[link]]"],
  ["$x$", "$x\\$"],
  ["http://a.b", "http\\://a.b"],
])("%s, on which Obsidian would act, stays text", (text, escaped) =>
  expect(written(text)).toBe(escaped),
);

test.each([
  ["*So* it *goes on*.", ["So", "goes on"]],
  ["彼は*本当*に", ["本当"]],
  ["2*3*4, **bold**, a * b * c, *open\nshut*", []],
])("in %j the emphasis is %j", (text, emphasised) =>
  expect(runsOf(text).flatMap((run) => (run.emphasised ? run.text : []))).toEqual(emphasised),
);

test("whatever is typed is still that text after Markdown, with emphasis its only markup", () => {
  const marks =
    "*,_,`,# ,> ,- ,1. ,2) ,<script>,<b>,[a](b),![,],&amp;,\\,\n,\n\n,    ,\t,===,---,~~~,|,http://a.b,$,%%,x, ,\r".split(
      ",",
    );
  const flat = (text) => text.replace(/\s+/g, " ").trim();
  const textOf = (node) => {
    expect(["text", "break", "paragraph", "emphasis"]).toContain(node.type);
    const text = node.value ?? node.children?.map(textOf).join("") ?? "\n";
    return node.type === "emphasis" ? `*${text}*` : text;
  };
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: fc.constantFrom(...marks) }), fc.string()), (text) => {
      const [title, , ...body] = fromMarkdown(typed(text, text)).children;
      expect(title.children.map(textOf).join("")).toBe(flat(text) || "Six Hours to Midnight");
      expect(body.map((node) => flat(textOf(node)))).toEqual(paragraphsOf(text).map(flat));
    }),
    seeded(2000),
  );
});
