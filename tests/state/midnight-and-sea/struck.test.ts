import { expect, test } from "vitest";
import { READY_MADE } from "#data/midnight-and-sea/characters.data.ts";
import { itemsOf } from "#rules/midnight-and-sea/lists.ts";
import { play } from "#rules/midnight-and-sea/play.ts";
import { diceOn } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { USUAL_SWITCHES } from "#rules/midnight-and-sea/switches.ts";
import { gameOf } from "#state/midnight-and-sea/setup/adapter.ts";
import { namesAny, strikeMove, withoutStruck } from "#state/midnight-and-sea/struck.ts";
import { newVoyage } from "../../support/story.ts";

const ITEMS = [...itemsOf("midnight"), ...itemsOf("sea")];
const seats = READY_MADE.map((sheet) => ({ name: "", sheet }));
const wordsOn = ({ players }) =>
  players
    .flatMap(({ sheet }) => [sheet.midnight, sheet.sea])
    .flatMap(({ who, seeks, shuns, slots }) => [
      who,
      seeks,
      shuns,
      ...slots.map((one) => one?.name),
    ])
    .join(" / ");

test.each([
  ["calling the orcas", "Orca", true],
  ["The Clocktower's last mechanic", "Clocktower", true],
  ["the Whirlpool", "The Whirlpool", true],
  ["a Priestess", "Priest", false],
  ["carries on", "Car", false],
])("“%s” names %s: %s", (text, item, named) => expect(namesAny(text, [item])).toBe(named));

test("no ready-made character names an item that is struck, at set-up or in play", () => {
  const { game } = newVoyage(8);
  const named = ITEMS.filter((item) => namesAny(wordsOn(game), [item]));
  expect(named.length).toBeGreaterThan(10);
  for (const item of named) {
    const begun = gameOf({ seats, voyager: 0, switches: USUAL_SWITCHES, struck: [item] }).game;
    const played = play(game, strikeMove(game, item, true)).game;
    expect(namesAny(wordsOn(begun), [item]), item).toBe(false);
    expect(wordsOn(played)).toBe(wordsOn(begun));
    expect(played.players.map(({ sheet }) => diceOn(sheet))).toEqual(READY_MADE.map(diceOn));
  }
});

test("every character can still sit down when nearly everything is struck", () => {
  const struck = ITEMS.filter((item) => item !== "Waif" && item !== "Skiff");
  const { game } = gameOf({ seats, voyager: 0, switches: USUAL_SWITCHES, struck });
  expect(namesAny(wordsOn(game), struck)).toBe(false);
});

test("what a player wrote is never reworded", () => {
  const [sheet] = READY_MADE;
  const own = { ...sheet, midnight: { ...sheet.midnight, seeks: "a Gun of my very own" } };
  expect(withoutStruck(own, ["Gun"])).toEqual(own);
});
