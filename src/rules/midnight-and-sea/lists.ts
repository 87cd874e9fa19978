import { SIDES, type Side } from "./tables.ts";

export const KINDS = ["People", "Places", "Things"] as const;
export type ListName = (typeof KINDS)[number];

export const LISTS: Record<Side, Record<ListName, readonly string[]>> = {
  midnight: {
    People: [
      "Gang Leader",
      "Duelist",
      "Technician",
      "Priest",
      "Cultist",
      "Waif",
      "Suit",
      "Urchin",
      "Metronome",
      "Trader",
      "Traitor",
      "Whore",
      "Addict",
      "Mutant",
    ],
    Places: [
      "The Ruins",
      "The Cemetery",
      "Downtown",
      "Uptown",
      "Dueling Grounds",
      "Megahighway",
      "The Wall",
      "Red Light Zone",
      "Clocktower",
    ],
    Things: [
      "C.space Interface",
      "Gun",
      "Blade",
      "Car",
      "Armor",
      "Medicine",
      "Dosage",
      "Access Key",
      "Fuel",
      "Food",
      "Bandwidth",
      "Cargo",
      "Watch",
      "Transit Docs",
      "Dog",
    ],
  },
  sea: {
    People: [
      "Priestess",
      "Helldiver",
      "Dimensional Trader",
      "Ancestor",
      "Descendant",
      "Captain",
      "Wayfinder",
      "Old Salt",
      "Someone lost",
      "Someone mad",
      "Wandering avatar",
      "Deity",
    ],
    Places: [
      "Temple",
      "Market",
      "Divining Pool",
      "Inlet of Souls",
      "Well of Records",
      "Protected Bay",
      "The Whirlpool",
      "Obsidian Shoals",
      "Eden",
    ],
    Things: [
      "Prayer Helm",
      "Divine Favor",
      "Infernal Debt",
      "Credit",
      "Skiff",
      "Ice Blade",
      "Exotic Avatar",
      "Backup",
      "Submersible Environment",
      "Island",
      "Orca",
      "Seahorse",
    ],
  },
};

export const itemsOf = (side: Side): string[] => KINDS.flatMap((kind) => LISTS[side][kind]);

/** The setting whose lists hold an item. No item is on both. */
export const sideOfItem = (item: string): Side | undefined =>
  SIDES.find((side) => itemsOf(side).includes(item));
