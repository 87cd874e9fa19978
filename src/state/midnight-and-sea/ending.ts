import type { Ending, Game } from "#rules/midnight-and-sea/game.ts";
import { isOut } from "#rules/midnight-and-sea/sheet/entries.ts";

const REASONS: Record<Ending, string> = {
  kitty: "The kitty is empty.",
  "last-dice": "The kitty’s last dice were staked and not won.",
  nobody: "Nobody is left to be Voyager.",
  agreed: "The table chose to end here.",
  "last-round": "The last round has been played.",
};

/** Why a game is over. One that an earlier release ended is judged by what is left on the table. */
export function whyEnded({ ending, kitty, players, switches }: Game): string {
  if (ending) return REASONS[ending];
  if (!kitty) return REASONS.kitty;
  if (players.every(({ sheet }) => isOut(sheet, switches))) return REASONS.nobody;
  return "The last dice were staked, or the table chose to end here.";
}
