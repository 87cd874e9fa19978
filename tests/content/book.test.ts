import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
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

