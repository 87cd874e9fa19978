import { range } from "#rules/dice.ts";
import { playerAt, type Game } from "#rules/midnight-and-sea/game.ts";
import { isSettled } from "#rules/midnight-and-sea/progress.ts";
import { isOut } from "#rules/midnight-and-sea/sheet/entries.ts";

/** Kitty dice used up by one situation, fitted to the games of tests/support/sea-simulation.ts. */
const DICE_USED = { won: 2.2, forEachOnlooker: 0.42 };
/** Our allowance for talk, which was not measured. A player's minutes are an introduction and an epilogue. */
export const MINUTES = { situation: 5, player: 2 };

/** How many situations this many dice usually last. */
export function situationsIn(dice: number, players: number, audience: boolean): number {
  const awarded = audience ? DICE_USED.forEachOnlooker * (players - 2) : 0;
  return Math.round(dice / (DICE_USED.won + awarded));
}

/** Such as "45 minutes" or "1¼ hours". */
export function durationOf(situations: number, players: number): string {
  const minutes = situations * MINUTES.situation + players * MINUTES.player;
  const quarters = Math.max(1, Math.round(minutes / 15));
  if (quarters < 4) return `${quarters * 15} minutes`;
  if (quarters === 4) return "an hour";
  return `${Math.floor(quarters / 4)}${["", "¼", "½", "¾"][quarters % 4]} hours`;
}

/** The turns of the last round that follow this one. */
function turnsLeft(game: Game, from: number): number {
  const { players, voyager, switches } = game;
  const ahead = ((voyager - from + players.length) % players.length || players.length) - 1;
  return range(1, ahead).filter((offset) => {
    const seat = (voyager - offset + players.length) % players.length;
    return !isOut(playerAt(game, seat).sheet, switches);
  }).length;
}

/** About how many situations will follow this one. */
export function situationsLeft(game: Game): number {
  const { kitty, situation, players, switches, lastRoundFrom } = game;
  const lasting = situationsIn(kitty + situation.stake, players.length, switches.audience);
  const byKitty = Math.max(kitty ? 1 : 0, lasting - (isSettled(game) ? 0 : 1));
  return lastRoundFrom === undefined ? byKitty : Math.min(byKitty, turnsLeft(game, lastRoundFrom));
}
