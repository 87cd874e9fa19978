import type { Face } from "../dice.ts";
import type { Log } from "../move.ts";
import { giftIsOpen, type Game } from "./game.ts";
import { planOf } from "./moves/gift.ts";
import { giftSpots, rollSpots, showDice, SPOTS } from "./spots.ts";

type Layout = Record<string, Face[]>;

/** Every die in play, grouped by spot. */
export function diceBySpot(game: Game): Layout {
  const layout: Layout = { [SPOTS.rival]: [...game.rivalReserve] };
  const add = (dice: Face[], spots: string[]) =>
    dice.forEach((face, at) => (layout[spots[at] ?? SPOTS.reserve] ??= []).push(face));
  add(game.reserve, giftIsOpen(game) ? giftSpots(game.reserve, planOf(game)) : []);
  if (game.roll) add(game.roll.dice, rollSpots(game.roll));
  return layout;
}

function without(dice: Face[] = [], taken: Face[] = []): Face[] {
  const left = [...dice];
  for (const face of taken) if (left.includes(face)) left.splice(left.indexOf(face), 1);
  return left;
}

/** Reports the dice that a correction removed as spent, and those that it added as new. */
export function showCorrected(log: Log, before: Layout, after: Layout): void {
  for (const spot of Object.keys({ ...before, ...after })) {
    showDice(log, spot, SPOTS.spent, without(before[spot], after[spot]));
    showDice(log, SPOTS.cup, spot, without(after[spot], before[spot]));
  }
}
