import { after, does, newVoyage } from "./story.ts";

const roll = (...faces) => ({ type: "roll", faces, assets: [], liabilities: [] });

/** Moves that pass through every step, each beside the name of the board that it leads to. */
const MOVES = [
  ["Osei, frame a situation", { type: "option", rule: "helping", on: true }],
  [
    "Wren, choose, and tell us how",
    {
      type: "frame",
      items: ["Priest", "Clocktower", "Dog"],
      text: "A Priest at the top of the Clocktower is feeding the Transit Docs to his dog, page by page, and only one is left.",
    },
  ],
  ["Osei, set the stake", { type: "choose", slot: 0 }],
  ["Wren, roll", { type: "stake", dice: 4 }],
  ["Wren, try again, or give up", roll(4, 2, 1)],
  ["Osei, name the price of the retry", { type: "retry", slot: 1 }],
  ["Wren, roll", { type: "impose", item: "Dog" }],
  ["Wren, divide your winnings", roll(6, 1)],
  ["Wren, reward the Navigator", { type: "divide", toSea: 1 }],
  ["Wren, tell of the gift", { type: "grant", item: "Dog" }],
  ["The Audience gives its awards", { type: "go-on", left: 0 }],
  ["Wren, tell your epilogue", { type: "end-early" }],
];

/** A save at each step. Two players have no Audience, and so skip that step. */
export function everyStep(players) {
  const audience = does.move({ type: "option", rule: "audience", on: true });
  let save = after(newVoyage(players), players > 2 ? audience : []);
  return MOVES.flatMap(([step, move], at) => {
    save = after(save, does.move(move));
    if (players === 2 && step.includes("Audience")) return [];
    return { step, save: { ...save, id: `table${players}step${at}` } };
  });
}
