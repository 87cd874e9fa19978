import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { chapterWords, minutesToRead } from "#components/book/reading-time.ts";
import { BOOKS as ALL } from "#data/books.data.ts";
import { SWITCHES as SEA_SWITCHES } from "#rules/midnight-and-sea/switches.ts";
import { SWITCHES as SIX_SWITCHES } from "#rules/six-hours/switches.ts";

const sectionOf = (game, rule) => {
  const [chapter, anchor] = rule.split("#");
  return readFileSync(`content/${game}/${chapter || "index"}.mdx`, "utf8")
    .split("\n## ")
    .find((text) => text.includes(`[#${anchor}]`));
};

describe.each([
  ["six-hours", ALL[0].rulings, SIX_SWITCHES],
  ["midnight-and-sea", ALL[1].rulings, SEA_SWITCHES],
])("the rulings of %s", (game, rulings, switches) => {
  test.each(rulings)("$id is in the section that it names", ({ id, rule }) =>
    expect(sectionOf(game, rule)).toContain(`<Ruling id="${id}" />`),
  );

  test.each(rulings)("$id leads with an answer of one line", ({ answer }) =>
    expect(answer.split(" ").length).toBeLessThanOrEqual(24),
  );

  test("give a second reading for every switch", () =>
    expect(rulings.filter(({ other }) => other)).toHaveLength(Object.keys(switches).length));
});

/** A book's prose in reading order, without front matter, headings, folded asides and addresses. */
const proseOf = (game) =>
  readdirSync(`content/${game}`)
    .filter((file) => file.endsWith(".mdx"))
    .map((file) => readFileSync(`content/${game}/${file}`, "utf8"))
    .sort((a, b) => /order: (\d+)/.exec(a)[1] - /order: (\d+)/.exec(b)[1])
    .map((text) => text.replace(/^---[^]*?---|^#.*|<Aside[^]*?<\/Aside>|\]\(.*?\)|<(?!\/?Term)[^>]*>/gm, ""))
    .join("");

describe.each(ALL.slice(0, 2))("the terms of $id", ({ id, glossary }) => {
  const prose = proseOf(id);
  // A capital shows that the game's term is meant. Others, such as "choice", are everyday words too.
  const named = glossary.filter(({ term }) => new RegExp(`[a-z>] (<Term>)?${term}`).test(prose));
  test.each(named)("$term is introduced where it is first used", ({ term }) => {
    const first = prose.search(new RegExp(`\\b${term}`));
    expect(prose.slice(first - 60, first + 30)).toContain(`<Term>${term}`);
  });
});

test("a reading time counts words and demos, and not markup or what is folded away", () => {
  expect(chapterWords('## Two words [#anchor]\n\nA <Term>die</Term>, [see](/a/#b).')).toBe(5);
  expect(chapterWords('<Aside title="Why">\n\nA remark.\n\n</Aside>')).toBe(0);
  expect(chapterWords('<Demo name="Swap" />')).toBe(80);
  expect([250, 4300].map((words) => minutesToRead(["word ".repeat(words)]))).toEqual([2, 20]);
});


test("content/ holds no code", () =>
  expect(
    readdirSync("content", { recursive: true }).filter((file) =>
      /\.([cm]?[jt]sx?|astro)$/.test(file),
    ),
  ).toEqual([]));
