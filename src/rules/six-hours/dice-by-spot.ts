import type { Face } from "../dice.ts";
import type { Log } from "../move.ts";
import { giftIsOpen, type Game } from "./game.ts";
import { planOf } from "./moves/gift.ts";
import { giftSpots, rollSpots, showDice, SPOTS } from "./spots.ts";

type Layout = Record<string, Face[]>;

/** Every die in play, under the spot where it lies. */
export function diceBySpot(game: Game): Layout {
  const layout: Layout = { [SPOTS.rival]: [...game.rivalReserve] };
  const lay = (dice: Face[], spots: string[]) =>
    dice.forEach((face, at) => (layout[spots[at] ?? SPOTS.reserve] ??= []).push(face));
  lay(game.reserve, giftIsOpen(game) ? giftSpots(game.reserve, planOf(game)) : []);
  if (game.roll) lay(game.roll.dice, rollSpots(game.roll));
  return layout;
}

function without(dice: Face[] = [], taken: Face[] = []): Face[] {
  const left = [...dice];
  for (const face of taken) if (left.includes(face)) left.splice(left.indexOf(face), 1);
  return left;
}

/** A correction says nothing of where dice came from, so they simply leave and arrive. */
export function showCorrected(log: Log, before: Layout, after: Layout): void {
  for (const spot of Object.keys({ ...before, ...after })) {
    showDice(log, spot, SPOTS.spent, without(before[spot], after[spot]));
    showDice(log, SPOTS.cup, spot, without(after[spot], before[spot]));
  }
}
