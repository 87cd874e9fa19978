import { navigatorSeat, voyagerOf, type Game } from "#rules/midnight-and-sea/game.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { SIDES, type Side } from "#rules/midnight-and-sea/tables.ts";
import type { Accepted } from "#rules/move.ts";
import type { JournalEntryData } from "#saves/save.ts";

/** What the chronicle needs to know of a move, and the move does not say. It is stored with the journal's entry. */
export type Facts = Partial<{
  /** Whom the move is about, as a number. */
  seat: string;
  side: Side;
  /** Of a situation that is resumed, with a comma and a space between them. */
  items: string;
  /** The entry that was rolled. */
  entry: string;
  roll: "resolved" | "burned";
  end: "given-up" | "lost" | "suspended";
}>;

export function factsOf(move: Move, before: Game, { events }: Accepted<Game>): Facts {
  const { setting: side, suspended } = voyagerOf(before);
  const about = { seat: `${before.voyager}`, side };
  const happened = (type: string) => events.some((event) => event.type === type);
  const givenUp = happened("unresolved") && { ...about, end: "given-up" as const };
  const attempt = events.find((event) => event.type === "attempt");
  if (attempt)
    return {
      ...about,
      entry: attempt.entry,
      roll: happened("burn") ? "burned" : "resolved",
      ...givenUp,
    };
  if (givenUp) return givenUp;
  if (happened("slip")) return { ...about, end: side === "sea" ? "lost" : "suspended" };
  switch (move.type) {
    case "resume":
      return { ...about, items: suspended?.items.join(", ") ?? "" };
    case "frame":
    case "cross":
    case "impose":
    case "relate":
      return about;
    case "grant":
      return { seat: `${navigatorSeat(before)}` };
    case "epilogue":
      return { seat: `${before.waiting[0]}` };
    default:
      return {};
  }
}

/**
 * Releases 1 and 2 stored no facts, only these sentences, whose wording is therefore fixed. Each
 * group is named for the fact that it gives, and `who` is a character's name.
 */
const RELEASED_LINES: [RegExp, Facts][] = [
  [/^(?<who>.+), in Midnight: /, { side: "midnight" }],
  [/^(?<who>.+), at SEA: /, { side: "sea" }],
  [/^(?<who>.+) is back in the middle of it: (?<items>.+)\.$/, { side: "midnight" }],
  [/^Resolved: the highest die on “(?<entry>.+)” is a /, { roll: "resolved" }],
  [/^Failed: the highest die on “(?<entry>.+)” is a /, { roll: "burned" }],
  [/^(?<who>.+) lets it go\.$/, { end: "given-up" }],
  [/ slips into the third person\. /, { end: "lost" }],
  [/ slips into the first person\. /, { end: "suspended" }],
  [/^(?<who>.+) sinks into the SEA\.$/, { side: "midnight" }],
  [/^(?<who>.+) surfaces in Midnight\.$/, { side: "sea" }],
  [/^(?<who>.+) gains an Asset: /, {}],
  [/ imposes a Liability on (?<who>.+): /, {}],
  [/^(?<who>.+) has a new (Action|Reaction), /, {}],
  [/^This is how it ends for (?<who>.+)\.$/, {}],
];

export function factsIn({ facts, lines = [] }: JournalEntryData, { players }: Game): Facts {
  if (facts) return { ...facts, side: SIDES.find((side) => side === facts.side) };
  let found: Facts = {};
  for (const { text } of lines)
    for (const [pattern, given] of RELEASED_LINES) {
      const match = pattern.exec(text);
      if (!match) continue;
      const { who, items, entry } = match.groups ?? {};
      const seat = players.findIndex(({ sheet }) => sheet.name === who);
      found = {
        ...given,
        ...(seat >= 0 && { seat: `${seat}` }),
        ...(items && { items: items.replace(" and ", ", ") }),
        ...(entry && { entry }),
        ...found,
      };
    }
  return found;
}
