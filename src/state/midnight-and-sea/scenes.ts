import type { Game } from "#rules/midnight-and-sea/game.ts";
import { sideOfItem } from "#rules/midnight-and-sea/lists.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import type { JournalEntryData } from "#saves/save.ts";
import { factsIn, type Facts } from "./facts.ts";

export const OUTCOMES = {
  resolved: "Resolved",
  "given-up": "Given up",
  lost: "Lost to a slip",
  suspended: "Suspended by a slip",
};

/** One situation, as the journal records it. */
export interface Scene {
  voyager?: Sheet;
  /** Such as "Wren, at SEA". */
  whose: string;
  side: Side;
  /** Without any that have since been struck. */
  items: string[];
  /** It has none if it is still being played, or faded to black. */
  outcome?: keyof typeof OUTCOMES;
}

export const characterIn = ({ seat }: Facts, { players }: Game) =>
  seat === undefined ? undefined : players[Number(seat)]?.sheet;

export const opensScene = ({ move }: JournalEntryData): boolean =>
  move?.type === "frame" || move?.type === "resume";

/** The scene in one part of the journal, if a situation was framed in it. */
export function sceneIn(entries: JournalEntryData[], game: Game): Scene | undefined {
  const at = entries.findLastIndex(opensScene);
  const opening = entries[at];
  if (!opening) return undefined;
  const [facts = {}, ...later] = entries.slice(at).map((entry) => factsIn(entry, game));
  const { side = "midnight" } = facts;
  const voyager = characterIn(facts, game);
  const move = opening.move as Move;
  const items = move.type === "frame" ? move.items : facts.items?.split(", ");
  return {
    voyager,
    whose: [voyager?.name, SETTINGS[side].at].filter(Boolean).join(", "),
    side,
    items: (Array.isArray(items) ? items : []).filter(
      (item) => sideOfItem(item) && !game.struck?.includes(item),
    ),
    outcome: later.some(({ roll }) => roll === "resolved")
      ? "resolved"
      : later.find(({ end }) => end)?.end,
  };
}
