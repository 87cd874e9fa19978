// These tests read the built files, and open no browser.
import { expect, test } from "@playwright/test";
import { existsSync, readFileSync } from "node:fs";
import { builtPages, deadLinks } from "#build/pages.ts";
import { READY_MADE } from "#data/midnight-and-sea/characters.data.ts";
import { midnightAndSea, sixHours } from "#rules/index.ts";
import { STEPS as SEA_STEPS } from "#rules/midnight-and-sea/play.ts";
import { STEPS as SIX_STEPS } from "#rules/six-hours/play.ts";
import { GAMES, PAGES } from "../support/browser.ts";
import { BASE, SITE } from "../support/build.ts";
import { chance } from "../support/chance.ts";
import { seaMoves } from "../support/sea-player.ts";
import { sixHoursMoves } from "../support/six-hours-player.ts";

// In one worker, so that the pages are parsed once.
test.describe.configure({ mode: "default" });

let pages;
test.beforeAll(async () => {
  pages = await builtPages(SITE);
});

test("no word runs into a link or emphasis beside it", () => {
  const passages = pages.flatMap(({ document }) =>
    [...document.querySelectorAll("main p, main li")].map(({ innerHTML }) => innerHTML),
  );
  expect(passages.length).toBeGreaterThan(500);
  expect(passages.filter((html) => /<\/(a|b|i)>\w|[\w.,?]<(a|b|i)[ >]/.test(html))).toEqual([]);
});

test("no link or anchor is dead, and every page is in the sitemap with a title of its own", () => {
  const ours = pages.filter(({ path }) => !path.endsWith("original/"));
  expect(ours.map(({ path }) => path).sort()).toEqual(PAGES.toSorted());
  expect(deadLinks(pages, BASE)).toEqual([]);
  expect(new Set(ours.map(({ document }) => document.title)).size).toBe(ours.length);
  const sitemap = readFileSync(`${SITE}/sitemap-0.xml`, "utf8");
  for (const path of PAGES.filter((path) => path !== "404.html"))
    expect(sitemap).toContain(`<loc>https://example.org${BASE}${path}</loc>`);
});

test("every released address still leads somewhere", () => {
  const here = pages.flatMap(({ path, document }) => [
    `/${path}`,
    ...[...document.querySelectorAll("[id]")].map(({ id }) => `/${path}#${id}`),
  ]);
  expect(
    readFileSync("tests/fixtures/released-addresses.txt", "utf8")
      .trim()
      .split("\n")
      .filter((address) => !here.includes(address)),
  ).toEqual([]);
});

test("an original text has a page only if the owner has added one", () => {
  for (const game of GAMES)
    expect(existsSync(`${SITE}/${game}/original`)).toBe(existsSync(`content/originals/${game}.md`));
});

const seats = READY_MADE.slice(0, 3).map((sheet) => ({ name: "", sheet }));
const switches = { ...midnightAndSea.USUAL_SWITCHES, helping: true, audience: true };
const BOOKS = {
  "six-hours": [sixHours.play, sixHours.newGame(sixHours.BLANK_HERO), sixHoursMoves, SIX_STEPS],
  "midnight-and-sea": [
    midnightAndSea.play,
    midnightAndSea.newGame(seats, 0, switches).game,
    seaMoves,
    SEA_STEPS,
  ],
};

for (const [book, [play, start, movesFor, steps]] of Object.entries(BOOKS)) {
  test(`every step and refusal of ${book} points at a section of its book`, () => {
    const rules = new Set(Object.values(steps).map(({ rule }) => rule));
    for (let seed = 1; seed <= 20; seed++) {
      const random = chance(seed);
      for (let game = start; game.phase !== "ended";) {
        const tried = movesFor(game, random).map((move) => play(game, move));
        for (const { ok, rule } of tried) if (!ok) rules.add(rule);
        game = tried.find(({ ok }) => ok).game;
      }
    }
    const sections = pages.flatMap(({ path, document }) =>
      [...document.querySelectorAll("section > h2[id]")].map(({ id }) => `${path}#${id}`),
    );
    const addresses = [...rules].map((rule) => `${book}/${rule.replace(/(?<=.)#/, "/#")}`);
    expect(addresses.length).toBeGreaterThan(14);
    expect(addresses.filter((address) => !sections.includes(address))).toEqual([]);
  });
}
