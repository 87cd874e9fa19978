import { range } from "#rules/dice.ts";
import { LISTS } from "#rules/midnight-and-sea/lists.ts";
import { chanceToResolve } from "#rules/midnight-and-sea/odds.ts";
import * as tables from "#rules/midnight-and-sea/tables.ts";
import { nDice, percent } from "#rules/words.ts";

const { choices } = tables.SETTINGS.midnight;
const stakes = range(1, tables.HIGHEST_STAKE);

/** What the Midnight and SEA book may name in braces: the rules' tables, and what follows from them. */
export const FACTS = {
  ...tables,
  LISTS,
  LINES: choices.length,
  FIRST_CHOICE: choices[0],
  // Rows for reference.yaml.
  ODDS: [
    ["Dice", ...stakes.map((stake) => `Stake ${stake}`)],
    ...range(1, 5).map((dice) => [
      nDice(dice),
      ...stakes.map((stake) => percent(chanceToResolve(dice, stake))),
    ]),
  ],
};
