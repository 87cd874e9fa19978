import type { Face } from "#rules/dice.ts";

/** How likely a yes is, and the lowest face of a d6 that gives one. */
export const LIKELIHOODS: { name: string; yesFrom: Face }[] = [
  { name: "remote", yesFrom: 6 },
  { name: "unlikely", yesFrom: 5 },
  { name: "even", yesFrom: 4 },
  { name: "likely", yesFrom: 3 },
  { name: "all but sure", yesFrom: 2 },
];

/** The answers for a die that falls just beside the line, and for one that falls well clear of it. */
export const ANSWERS = {
  yes: { barely: "Yes, but at a price", clearly: "Yes" },
  no: { barely: "No, though very nearly", clearly: "No" },
};
