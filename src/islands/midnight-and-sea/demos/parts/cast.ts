// The demos' sentences name these characters and their entries. They are kept apart from the
// ready-made characters in content/, so that an owner can change those without breaking a demo.
import { blankSheet, type Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { withPools } from "#rules/midnight-and-sea/sheet/starting.ts";

/** A list's entries, by slot. */
type Entries = Record<number, [name: string, dice: number]>;

function character(name: string, reactions: Entries, actions: Entries): Sheet {
  const { midnight, sea, ...blank } = blankSheet();
  const written = (list: typeof sea, entries: Entries) => ({
    ...list,
    // No demo shows these three, but a sheet cannot be seated without them.
    who: name,
    seeks: "a way out",
    shuns: "the morning",
    slots: list.slots.map((_, slot) => {
      const entry = entries[slot];
      return entry ? { name: entry[0], dice: entry[1] } : null;
    }),
  });
  const lists = { midnight: written(midnight, reactions), sea: written(sea, actions) };
  return withPools({ ...blank, name, ...lists }, false);
}

export const CAST = [
  character(
    "Wren",
    { 0: ["runs for the rooftops", 3], 1: ["breaks something dear", 2], 4: ["sells a secret", 1] },
    { 0: ["telling their fortune", 2], 1: ["turning to foam", 1], 5: ["reading the currents", 3] },
  ),
  character(
    "Osei",
    { 1: ["draws first", 3], 3: ["plays the old record", 1], 5: ["walks into the rain", 2] },
    { 2: ["singing the deep note", 3], 3: ["fasting", 1], 4: ["calling the orcas", 2] },
  ),
  character(
    "Marrow",
    { 0: ["goes very still", 2], 2: ["calls in a debt", 2], 4: ["cuts to the bone", 2] },
    { 0: ["saying their true name", 3], 1: ["hiding in ink", 2], 3: ["forgetting a year", 1] },
  ),
  character(
    "Juno",
    { 0: ["prays aloud", 1], 1: ["starts a fire", 3], 3: ["finds a crowd", 2] },
    { 2: ["raising the tide", 3], 4: ["shining", 2], 5: ["walking on it", 1] },
  ),
];
