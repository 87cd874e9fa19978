import { builtPages } from "#build/pages.ts";
import { READY_MADE } from "#content/midnight-and-sea/characters.ts";
import { midnightAndSea, sixHours } from "#rules/index.ts";
import { STEPS as SEA_STEPS } from "#rules/midnight-and-sea/play.ts";
import { STEPS as SIX_STEPS } from "#rules/six-hours/play.ts";
import { expect, test } from "../support/browser.ts";
import { SITE } from "../support/build.ts";
import { chance } from "../support/chance.ts";
import { seaMoves } from "../support/sea-player.ts";
import { sixHoursMoves } from "../support/six-hours-player.ts";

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
  test(`every step and refusal of ${book} points at a section of its book`, async () => {
    const rules = new Set(Object.values(steps).map(({ rule }) => rule));
    for (let seed = 1; seed <= 20; seed++) {
      const random = chance(seed);
      for (let game = start; game.phase !== "ended";) {
        const tried = movesFor(game, random).map((move) => play(game, move));
        for (const { ok, rule } of tried) if (!ok) rules.add(rule);
        game = tried.find(({ ok }) => ok).game;
      }
    }
    const sections = (await builtPages(SITE)).flatMap(({ path, document }) =>
      [...document.querySelectorAll("section > h2[id]")].map(({ id }) => `${path}#${id}`),
    );
    const addresses = [...rules].map((rule) => `${book}/${rule.replace(/(?<=.)#/, "/#")}`);
    expect(addresses.length).toBeGreaterThan(14);
    expect(addresses.filter((address) => !sections.includes(address))).toEqual([]);
  });
}
