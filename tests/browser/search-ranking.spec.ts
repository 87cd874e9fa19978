// These run the real index in Node, with no browser. Every question and label is model-labelled.
import { expect, test as base } from "@playwright/test";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { serve, siteHandler } from "#cli/server.ts";
import { openFinder } from "#search/finder.ts";
import { BASE, SITE } from "../support/build.ts";

const [SIX, SEA] = ["six-hours", "midnight-and-sea"];

const test = base.extend({
  find: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve(siteHandler(SITE), 0, "127.0.0.1");
      const find = await openFinder(
        import(pathToFileURL(resolve(SITE, "pagefind/pagefind.js")).href),
        `http://127.0.0.1:${server.address().port}${BASE}pagefind/`,
      );
      await use((query, open = "") => find({ query, open, only: "" }));
      server.closeAllConnections();
      server.close();
    },
    { scope: "worker" },
  ],
});

const sentenceOf = ({ sentence }) => sentence.map(([text]) => text).join("");

for (const set of ["tuned-on", "kept-aside"])
  test(`of the questions ${set}, 80% find their section first and 95% in the top three`, async ({
    find,
  }) => {
    const questions = JSON.parse(readFileSync(`tests/fixtures/questions-${set}.json`, "utf8"));
    const places = [];
    for (const { q, open, answers } of questions)
      places.push((await find(q, open)).findIndex(({ address }) => answers.includes(address)));
    const within = (top) => places.filter((place) => place >= 0 && place < top).length;
    console.log(
      `Questions ${set}: ${within(1)} first, ${within(3)} in three, of ${places.length}.`,
    );
    expect(within(1) / places.length).toBeGreaterThanOrEqual(0.8);
    expect(within(3) / places.length).toBeGreaterThanOrEqual(0.95);
  });

test("the first result is the section that answers", async ({ find }) => {
  for (const [query, open, anchor] of [
    ["can I reroll", SEA, "retry"],
    ["can I reroll", SIX, "hinder-and-help"],
    ["can I reroll in Midnight and SEA", SIX, "retry"],
    ["how big is the kitty", SIX, "kitty"],
    ["need", "", "needs-and-wants"],
    ["wounded", "", "hinder-and-help"],
    ["I rolled a 3", SIX, "goal-die"],
    ["I said I", "", "slip-in-midnight"],
    ["I said she", "", "slip-at-sea"],
    ["how long does an hour last", "", "an-hour"],
    ["invocaton", "", "invocations"],
    ["swap a die from my resevre", "", "swap"],
    ["thw", "", "thwarting"],
    ["3d6", "", "assigning"],
    ["seahorse", "", "lists"],
  ]) {
    const [first] = await find(query, open);
    expect.soft(first?.address.split("#")[1], query).toBe(anchor);
  }
});

test("a result shows the sentence that answers, and says when that is ours", async ({ find }) => {
  for (const [query, open, sentence] of [
    ["what happens on a tie", SEA, /A tie fails/],
    ["what does my flaw do", SIX, /reroll your highest die/],
    ["where does the swapped die go", SIX, /^Our ruling: .*goes into your reserve/],
    ["what is a pool", SEA, /^Pool: Your unspent dice/],
    ["the kitty is empty", SEA, /the game ends/],
  ])
    expect.soft(sentenceOf((await find(query, open))[0]), query).toMatch(sentence);
});

test("nonsense finds nothing", async ({ find }) => {
  for (const query of [
    "",
    "xyzzy",
    "asdfghjkl",
    "dicezzzqq",
    "purple monkey dishwasher",
    "kittywampus",
    "<img src=x>",
    "???",
    "骰子",
    "qwerty uiop",
    "constructor",
    "x".repeat(100_000),
  ])
    expect.soft(await find(query), query.slice(0, 30)).toEqual([]);
});
