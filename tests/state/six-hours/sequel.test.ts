import { expect, test } from "vitest";
import { BLANK_HERO, BLANK_LOVER, newGame } from "#rules/six-hours/index.ts";
import { sequelTo } from "#state/six-hours/sequel.ts";
import { BLANK_GUEST } from "../../support/six-hours-player.ts";

const [LIFE, LOVERS_LIFE, CHOICE] = [0, 3, 6];
const newcomer = { ...BLANK_HERO, name: "Newcomer", goal: "Anything" };

const ended = (won, state = {}) => ({
  ...newGame({ ...BLANK_HERO, name: "Ada", goal: "Win" }, { ...BLANK_LOVER, name: "Teo" }),
  phase: "ended",
  hour: 6,
  number: 2,
  rival: { name: "Sev", pronouns: "she", isLover: false },
  guests: [{ ...BLANK_GUEST, name: "Oriel", secret: "cannot read" }],
  threads: ["Who knocked?"],
  reserve: Array(7).fill(6),
  rivalReserve: [],
  gift: {
    negating: [],
    outcomes: [0, 1, 2, 3, 4, 5, 6].map((at) => (won.includes(at) ? at : null)),
  },
  ...state,
});

test.each([
  ["the Lover chose the hero", [LIFE, LOVERS_LIFE, CHOICE], "Ada", "Teo", ["Oriel", "Sev"]],
  ["the Lover chose the Rival", [LIFE, LOVERS_LIFE], "Ada", undefined, ["Teo", "Oriel", "Sev"]],
  ["the Lover died", [LIFE, CHOICE], "Ada", undefined, ["Oriel", "Sev"]],
  ["the hero died", [LOVERS_LIFE, CHOICE], "Newcomer", undefined, ["Teo", "Oriel", "Sev"]],
])("only the survivors return when %s", (_, won, hero, lover, guests) => {
  const { game } = sequelTo(ended(won), newcomer);
  expect([game.hero.name, game.lover?.name]).toEqual([hero, lover]);
  expect(game.guests.map(({ name }) => name)).toEqual(guests);
});

test("a Rival who was the Lover, and died, does not return", () => {
  const last = ended([LIFE], { rival: { name: "", pronouns: "", isLover: true } });
  expect(sequelTo(last, newcomer).game.guests.map(({ name }) => name)).toEqual(["Oriel"]);
});

test("a sequel keeps what still hangs, and is a new game in every rule", () => {
  const { guests, threads, year, ...rest } = sequelTo(ended([LIFE]), newcomer).game;
  expect([guests[0].secret, threads, year]).toEqual(["cannot read", ["Who knocked?"], 1]);
  expect(rest).toEqual(newGame({ ...BLANK_HERO, name: "Ada" }));
});
