import * as fc from "fast-check";
import { fromMarkdown } from "mdast-util-from-markdown";
import { expect, test } from "vitest";
import { toMarkdown, toPlainText } from "#saves/story/markdown.ts";
import { paragraphsOf, runsOf } from "#saves/story/prose.ts";
import { buildStory } from "#saves/story/story.ts";
import { seeded } from "../support/chance.ts";

const BOOK = { name: "Book", headingOf: (part) => part };
const journal = [
  {
    id: 1,
    part: "Hour one",
    lines: [
      { text: "Ada comes.", story: true },
      { text: "Banked.", dice: [6, 3] },
    ],
  },
  { id: 2, part: "Hour one", lines: [{ text: "Noted." }] },
  { id: 3, part: "Hour one", prose: "She *lied*.\nTwice.\n\nThen left." },
  { id: 4, part: "Hour two", prose: " " },
  { id: 5, part: "Hour three", lines: [{ text: "The hour ends." }] },
  {
    id: 6,
    part: "The Gift",
    lines: ["She lives.", "You win."].map((text) => ({ text, story: true })),
  },
];
const details = {
  epigraph: "Steal the ledger",
  cast: [
    { name: "Ada", about: "the Cat" },
    { name: "Teo", about: "" },
    { name: " ", about: "nobody" },
  ],
  ending: {
    verdict: "You win.",
    fates: ["lives", "gets it"].map((fate) => ({ who: "Ada", fate })),
  },
};
const sampleStory = (mechanics) =>
  buildStory({ title: "Ada at the ball", journal }, BOOK, details, mechanics);
const typed = (prose, title = "T") =>
  toMarkdown(
    buildStory({ title, journal: [{ id: 1, part: "H", prose }] }, BOOK, { cast: [] }, true),
  );
const written = (prose) => typed(prose).slice("# T\n\n## H\n\n".length, -1);

test("a story has its title, cast, chapters and ending, and no empty stub", () =>
  expect(toMarkdown(sampleStory(false))).toBe(`# Ada at the ball

*Steal the ledger*

## The cast

- **Ada**: the Cat
- **Teo**

## Hour one

Ada comes.

She *lied*.${"  "}
Twice.

Then left.

## The Gift

She lives.

## The end

You win.

- **Ada**: lives; gets it
`));

test("mechanics that follow one another make one block quote", () => {
  expect(toMarkdown(sampleStory(true))).toContain(
    "Ada comes.\n\n> Banked. (6 3)  \n> Noted.\n\nShe",
  );
  expect(toMarkdown(sampleStory(true))).toContain("## Hour three\n\n> The hour ends.");
});

test("as plain text it has no markup", () =>
  expect(toPlainText(sampleStory(true))).toMatch(
    /^Ada at the ball\n\n[^]*Ada: the Cat\nTeo\n\n[^]*\[Banked\. \(6 3\)\nNoted\.\]\n\nShe lied\.\nTwice\./,
  ));

test.each([
  "$5 & my pride: at 7:00",
  "$5 or $6, 50% of #1 = ~half (really!) {so} a > b",
  "“Zoë’s” — 🎭 שלום",
])("%s is written as it was typed", (text) => expect(written(text)).toBe(text));

test.each([
  ["%%aside%%", "\\%%aside\\%%"],
  ["==bright==", "\\==bright\\=="],
  ["~~struck~~", "\\~~struck\\~~"],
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
      expect(title.children.map(textOf).join("")).toBe(flat(text) || "Book");
      expect(body.map((node) => flat(textOf(node)))).toEqual(paragraphsOf(text).map(flat));
    }),
    seeded(2000),
  );
});
