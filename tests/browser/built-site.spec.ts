// These tests read the built files, and open no browser.
import { expect, test } from "@playwright/test";
import { existsSync, readFileSync } from "node:fs";
import sharp from "sharp";
import { builtPages, deadLinks } from "#build/pages.ts";
import { BOOKS } from "#data/books.data.ts";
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
  const added = BOOKS.map(({ id }) => id).filter((id) => !GAMES.includes(id));
  const ours = pages.filter(
    ({ path }) => !path.endsWith("original/") && !added.includes(path.split("/")[0]),
  );
  expect(ours.map(({ path }) => path).sort()).toEqual(PAGES.toSorted());
  expect(deadLinks(pages, BASE)).toEqual([]);
  expect(new Set(ours.map(({ document }) => document.title)).size).toBe(ours.length);
  const sitemap = readFileSync(`${SITE}/sitemap-0.xml`, "utf8");
  for (const path of PAGES.filter((path) => path !== "404.html"))
    expect(sitemap).toContain(`<loc>https://example.org${BASE}${path}</loc>`);
});

test("every page has a preview, whose picture is at a full address and is not precached", async () => {
  const pictures = new Set();
  for (const { path, document } of pages) {
    const [title, description, address, image] = ["title", "description", "url", "image"].map(
      (name) => document.querySelector(`meta[property="og:${name}"]`).getAttribute("content"),
    );
    expect(document.title.startsWith(title) && !!title && !!description, path).toBe(true);
    expect(address).toContain(`https://example.org${BASE}${path.replace(".html", "")}`);
    pictures.add(image);
  }
  expect(pictures.size).toBe(BOOKS.length + 1);
  for (const picture of pictures) {
    const file = picture.replace(`https://example.org${BASE}`, `${SITE}/`);
    expect(await sharp(file).metadata()).toMatchObject({ width: 1200, height: 630 });
  }
  expect(readFileSync(`${SITE}/sw.js`, "utf8")).not.toContain("preview.jpg");
});

test("no page offers to be edited where the repository is unknown", () =>
  expect(pages.filter(({ document }) => document.querySelector("a[href*='/edit/']"))).toEqual([]));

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
const PLAYERS = {
  "six-hours": [sixHours.play, sixHours.newGame(sixHours.BLANK_HERO), sixHoursMoves, SIX_STEPS],
  "midnight-and-sea": [
    midnightAndSea.play,
    midnightAndSea.newGame(seats, 0, switches).game,
    seaMoves,
    SEA_STEPS,
  ],
};

for (const [book, [play, start, movesFor, steps]] of Object.entries(PLAYERS)) {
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
