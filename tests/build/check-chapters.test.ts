import { fromMarkdown } from "mdast-util-from-markdown";
import { expect, test } from "vitest";
import { checkChapters, checkText } from "#build/check-chapters.ts";
import { remarkAnchors } from "#build/markdown.ts";
import { BOOKS } from "#data/books.data.ts";

const book = {
  ...BOOKS[0],
  glossary: [{ id: "reserve", term: "Reserve" }],
  rulings: [{ id: "true-swap" }],
};
const HEAD = "---\ntitle: One\ndescription: The first.\norder: 3\n---\n\n";
const check = (text, file = "one.mdx") => checkText(text, `content/six-hours/${file}`, book);

test("the books have no mistake", () => expect(checkChapters).not.toThrow());

test.each([
  "## A [#a]\n\nYour <Term>reserve</Term> lasts {HOURS} hours, or {PROMPTS.place.length}.",
  '<Ruling id="true-swap" />\n\n<Demo name="Swap" />\n\n<D6 title="Event" list={EVENTS} />',
  "<HouseRule>Roll twice.</HouseRule>\n\n{/* A comment */}\n\nA plain \\{ and <b>bold</b>.",
  'import { FACES } from "../../src/rules/dice.ts";\n\n{FACES.length} faces',
])("%j is accepted", (body) => expect(check(HEAD + body)).toBe(3));

test.each([
  ["## The swap", /:7: .*“The swap \[#the-swap\]”/],
  ["## A [#a]\n\n## B [#a]", /:9: An earlier heading has the anchor “a”/],
  ["Text\n\n![A map](map.png)", /:9: There is no picture “map.png”/],
  ["<HouseRule title=“Mercy”>No.</HouseRule>", /:7: Put straight double quotes/],
  ["## A [#My Anchor]", /:7: Write an anchor in small letters/],
  ["Text\n\nYour <Term>reserv</Term>.", /:9: .*glossary.yaml. Did you mean “Reserve”/],
  ['<Ruling id="true-swop" />', /:7: .*Did you mean “true-swap”/],
  ['<Demo name="Swop" />', /:7: .*Did you mean “Swap”/],
  ['<HouseRule titel="A">No.</HouseRule>', /:7: .*Did you mean “title”/],
  ["<List />", /:7: Add of=… to this <List> tag/],
  ['<Bands of="gaol" caption="A" />', /:7: .*Did you mean “goal”/],
  ["<Houserule>No.</Houserule>", /:7: .*Did you mean “HouseRule”/],
  ["Your <term>reserve</term>.", /:7: .*Did you mean “Term”/],
  ["Play {HOURZ} hours.", /:7: .*Did you mean “HOURS”/],
  ["Go to {PROMPTS.plaice}.", /:7: .*Did you mean “place”/],
  ["Text\n\n<HouseRule>\n\nNever closed.", /:9: Close each tag/],
  ["Your <Term>reserve.", /:7: Close each tag/],
  ["Roll <3 dice.", /:7: .*write \\< or \\\{/],
  ["Say {any two words}.", /:7: .*write \\< or \\\{/],
])("%j stops the build, with its line and what to write", (body, message) => {
  expect(() => check(HEAD + body)).toThrow(/^content\/six-hours\/one.mdx:/);
  expect(() => check(HEAD + body)).toThrow(message);
});

test.each([
  ["Text", /:1: Begin the file with these lines/],
  [HEAD.replace("order", "ordre"), /:4: .*Did you mean “order”/],
  [HEAD.replace("3", "three"), /:4: Write a number/],
  [HEAD.replace("The first.", "First: this."), /:3: .*double quotes/],
  [HEAD.replace("title: One\n", ""), /Add “title: …”/],
])("the front matter %j stops the build", (text, message) =>
  expect(() => check(text)).toThrow(message),
);

test("plain Markdown needs no anchors or escapes, and says that it has no tags", () => {
  expect(check(`${HEAD}## The swap\n\nRoll <3 {dice}.`, "one.md")).toBe(3);
  expect(() => check(`${HEAD}<HouseRule>\n\nNo.\n\n</HouseRule>`, "one.md")).toThrow(
    /:7: .*ends in .mdx/,
  );
  const tree = fromMarkdown("## The *swap*\n## The swap\n## Chosen [#mine]");
  remarkAnchors()(tree, { path: "one.md" });
  expect(tree.children.map(({ data }) => data.hProperties.id)).toEqual([
    "the-swap",
    "the-swap-1",
    "mine",
  ]);
});
