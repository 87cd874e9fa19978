import type { Game } from "#rules/midnight-and-sea/game.ts";
import type { Move } from "#rules/midnight-and-sea/play.ts";
import { SETTINGS, type Side } from "#rules/midnight-and-sea/tables.ts";
import type { JournalEntryData } from "#saves/save.ts";
import { factsIn, type Facts } from "./facts.ts";

export const OUTCOMES = {
  resolved: "Resolved",
  burned: "Burned",
  "given-up": "Given up",
  lost: "Lost to a slip",
  suspended: "Suspended by a slip",
};

/** One situation, as the journal records it. */
export interface Scene {
  /** The entry that framed or resumed it. A scene that was set again has only its last framing. */
  opening: JournalEntryData;
  /** Such as "Wren, at SEA". */
  whose: string;
  side: Side;
  /** Without any that have since been struck. */
  items: string[];
  /** It has none if it is still being played, or faded to black. */
  outcome?: Exclude<keyof typeof OUTCOMES, "burned">;
}

export const characterIn = ({ seat }: Facts, { players }: Game) =>
  seat === undefined ? undefined : players[Number(seat)]?.sheet;

/** The scene in one part of the journal, if a situation was framed in it. */
export function sceneIn(entries: JournalEntryData[], game: Game): Scene | undefined {
  const at = entries.findLastIndex(({ move }) => move?.type === "frame" || move?.type === "resume");
  const opening = entries[at];
  if (!opening) return undefined;
  const [facts = {}, ...later] = entries.slice(at).map((entry) => factsIn(entry, game));
  const { side = "midnight" } = facts;
  const move = opening.move as Move;
  const items = move.type === "frame" ? move.items : facts.items?.split(", ");
  return {
    opening,
    whose: [characterIn(facts, game)?.name, SETTINGS[side].at].filter(Boolean).join(", "),
    side,
    items: (Array.isArray(items) ? items : []).filter((item) => !game.struck?.includes(item)),
    outcome: later.some(({ roll }) => roll === "resolved")
      ? "resolved"
      : later.find(({ end }) => end)?.end,
  };
}
