import { withPools } from "../../rules/midnight-and-sea/starting.ts";
import { blankSheet, type List, type Sheet } from "../../rules/midnight-and-sea/sheet.ts";

/** Who, what is sought, what is shunned; then each written line as its choice, name and dice. */
type Half = [
  who: string,
  seeks: string,
  shuns: string,
  ...lines: [slot: number, name: string, dice: number][],
];

function listOf([who, seeks, shuns, ...lines]: Half): List {
  const list = { ...blankSheet().sea, who, seeks, shuns };
  for (const [slot, name, dice] of lines) list.slots[slot] = { name, dice };
  return list;
}

/** Six dice a side, so that a character is legal under both readings of the starting dice. */
export const character = (name: string, midnight: Half, sea: Half): Sheet =>
  withPools({ ...blankSheet(), name, midnight: listOf(midnight), sea: listOf(sea) }, false);

export const SAMPLE = character(
  "Wren",
  [
    "A courier who never sleeps",
    "Transit Docs",
    "the Gang Leader",
    [0, "runs for the rooftops", 3],
    [1, "breaks something dear", 2],
    [4, "sells a secret", 1],
  ],
  [
    "A pilot of drowned roads",
    "my brother's voice",
    "to be remembered",
    [0, "telling their fortune", 2],
    [1, "turning to foam", 1],
    [5, "reading the currents", 3],
  ],
);
