// These run the real index in Node, with no browser. Every question and label is model-labelled.
import { expect, test as base } from "@playwright/test";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { serve, siteHandler } from "#cli/server.ts";
import { BOOKS } from "#data/books.data.ts";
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
      await use((query, open = "", playing = false) => find({ query, open, playing, only: "" }));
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

test("in a game, that game's rules come before the other's", async ({ find }) => {
  for (const game of [SIX, SEA])
    for (const query of ["do I add the dice together", "can one die cancel two", "I rolled a 3"]) {
      const games = (await find(query, game, true)).map((hit) => hit.game).filter(Boolean);
      expect(games[0], query).toBe(game);
      expect(games.lastIndexOf(game), query).toBe(games.filter((one) => one === game).length - 1);
    }
  const [first] = await find("do I add the dice together", SEA, true);
  expect(first.address).toBe(`${SEA}/resolving/#rolling`);
});

test("a result shows the sentence that answers, and says when that is ours", async ({ find }) => {
  const sea = BOOKS.find(({ id }) => id === SEA);
  const { term, means } = sea.glossary.find(({ id }) => id === "pool");
  const { answer } = sea.rulings.find(({ id }) => id === "which-pool");
  const sentenceFor = async (query) => sentenceOf((await find(query, SEA))[0]);
  expect(await sentenceFor(`what is a ${term}`)).toBe(`${term}: ${means}`);
  expect(await sentenceFor(answer)).toBe(`Our ruling: ${answer}`);
  expect(await sentenceFor("I am stuck")).toMatch(/^Our advice: /);
  // Two questions about one section are answered by different sentences of it.
  expect(await sentenceFor("what happens on a tie")).not.toBe(
    await sentenceFor("do I add the dice up"),
  );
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
