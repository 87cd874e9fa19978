// Our ready-made characters.
import { blankSheet, type List, type Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { withPools } from "#rules/midnight-and-sea/sheet/starting.ts";

/** One side of a character: its three identity fields, then each entry. */
type SideData = [
  who: string,
  seeks: string,
  shuns: string,
  ...entries: [slot: number, name: string, dice: number][],
];

function listOf([who, seeks, shuns, ...entries]: SideData): List {
  const list = { ...blankSheet().sea, who, seeks, shuns };
  for (const [slot, name, dice] of entries) list.slots[slot] = { name, dice };
  return list;
}

/** Six dice a side, so that a character is legal under both readings of the starting dice. */
const character = (name: string, midnight: SideData, sea: SideData): Sheet =>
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

export const READY_MADE: Sheet[] = [
  SAMPLE,
  character(
    "Osei",
    [
      "A duelist with a bad hand",
      "Medicine",
      "the Dueling Grounds",
      [1, "draws first", 3],
      [3, "plays the old record", 1],
      [5, "walks into the rain", 2],
    ],
    [
      "A whale-caller",
      "Divine Favor",
      "silence",
      [2, "singing the deep note", 3],
      [3, "fasting", 1],
      [4, "calling the orcas", 2],
    ],
  ),
  character(
    "Marrow",
    [
      "A street surgeon",
      "Fuel for the clinic",
      "a former patient",
      [0, "goes very still", 2],
      [2, "calls in a debt", 2],
      [4, "cuts to the bone", 2],
    ],
    [
      "A keeper of lost names",
      "the Well of Records",
      "to wake",
      [0, "saying their true name", 3],
      [1, "hiding in ink", 2],
      [3, "forgetting a year", 1],
    ],
  ),
  character(
    "Juno",
    [
      "A cultist with doubts",
      "an Access Key",
      "being believed",
      [0, "prays aloud", 1],
      [1, "starts a fire", 3],
      [3, "finds a crowd", 2],
    ],
    [
      "A small, new god",
      "one true worshipper",
      "Infernal Debt",
      [2, "raising the tide", 3],
      [4, "shining", 2],
      [5, "walking on it", 1],
    ],
  ),
  character(
    "Tick",
    [
      "The Clocktower's last mechanic",
      "a certain Watch",
      "the dawn",
      [2, "picks a pocket", 2],
      [4, "stops every clock", 3],
      [5, "takes things apart", 1],
    ],
    [
      "A diver in a glass suit",
      "Eden",
      "to touch bottom",
      [1, "sinking out of reach", 3],
      [3, "mending my seams", 1],
      [5, "holding my breath", 2],
    ],
  ),
  character(
    "Sable",
    [
      "A Suit, recently fired",
      "a Car",
      "Uptown",
      [0, "lies beautifully", 3],
      [2, "orders for two", 1],
      [4, "signs anything", 2],
    ],
    [
      "A merchant of weather",
      "an Island",
      "a fair price",
      [0, "bottling a storm", 2],
      [2, "buying the wind", 2],
      [4, "giving it all away", 2],
    ],
  ),
  character(
    "Pike",
    [
      "A guard who left the Wall",
      "Food for six",
      "old comrades",
      [1, "stands in the way", 3],
      [3, "whistles for the dog", 2],
      [5, "follows orders", 1],
    ],
    [
      "My own great-grandchild",
      "forgiveness",
      "the Whirlpool",
      [0, "remembering tomorrow", 2],
      [1, "growing a shell", 3],
      [3, "asking the dead", 1],
    ],
  ),
  character(
    "Nilo",
    [
      "A pirate broadcaster",
      "Bandwidth",
      "being seen",
      [0, "kills the lights", 2],
      [1, "tells the whole city", 3],
      [2, "trades a rumor", 1],
    ],
    [
      "A shoal in one coat",
      "a single body",
      "the net",
      [1, "scattering", 2],
      [2, "moving as one", 3],
      [4, "flashing silver", 1],
    ],
  ),
];
