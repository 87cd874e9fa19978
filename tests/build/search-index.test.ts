import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { questionsIn } from "#build/search-questions.ts";
import { answersOf, checkAddresses } from "#build/search-records.ts";
import { sectionsOf } from "#build/search-sections.ts";

const sectionWith = (html) =>
  sectionsOf({
    path: "game/one/",
    document: parseHTML(
      `<html><main data-search="sections"><h1>One</h1><section><h2 id="a">A</h2>${html}</section></main></html>`,
    ).document,
  })[1];

test.each([
  [
    "<p>Roll high. A tie fails.</p><div data-unindexed><p>Try it</p></div>",
    ["Roll high. A tie fails."],
  ],
  ["<p>Give it:</p><ul><li>to her;</li><li>or him.</li></ul>", ["Give it: to her; or him."]],
  [
    "<figure><figcaption>Harm</figcaption><ol><li><p>a</p><p>b</p></li><li>c</li></ol></figure>",
    ["Harm: a, b; c"],
  ],
  ["<table><tr><th>5–6</th><td>success</td></tr></table>", ["5–6: success"]],
  [
    `<details data-part="ruling"><summary><b data-label>Ours</b> Yes.</summary>
      <p><b data-label>The other reading.</b> No.</p></details>`,
    ["Our ruling: Yes."],
  ],
])("%s is indexed as %j", (html, sentences) =>
  expect(sectionWith(html).sentences).toEqual(sentences),
);

test("questions go with the nearest sentence, even after it is reworded, and lose their fillers", () => {
  const section = sectionWith("<p>Roll the dice.</p><p>Any tie is a loss.</p>");
  const asked = questionsIn("one#a:\n  a tie fails: A draw? The same number?", "game/");
  expect(answersOf(section, asked)).toEqual([
    ["A"],
    ["Roll the dice."],
    ["Any tie is a loss.", "draw", "same number"],
  ]);
});

test("a mistake in a questions file stops the build, and names the file", () => {
  expect(() => questionsIn("one#a: A draw?", "game/")).toThrow(/game\/questions.yaml:1: Under a/);
  const asked = questionsIn("one#gone:\n  words: A draw?", "game/");
  expect(() => checkAddresses(asked, [sectionWith("")])).toThrow(/questions.yaml:1: .*one\/#gone/);
});
