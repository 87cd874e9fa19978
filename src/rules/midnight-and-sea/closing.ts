import { must, type Handlers } from "../move.ts";
import { crossOver } from "./between.ts";
import { lower, spend } from "./entries.ts";
import { deciderOf, navigatorOf, playerAt, voyagerOf, type Game } from "./game.ts";
import { clearStake, closeSituation, endGame, handOver } from "./handover.ts";
import { diceOn } from "./sheet.ts";
import { SETTINGS, type Side } from "./tables.ts";

/** A die on a sheet: on an entry, or in the pool if the slot is null. */
export interface Forfeit {
  side: Side;
  slot: number | null;
}

/** Slips, awards and epilogues: the ways a situation or a game draws to its close. */
export type ClosingMove =
  | { type: "slip"; forfeit?: Forfeit }
  | { type: "award"; navigator: Side | null; voyager: Side | null }
  | { type: "end-early" }
  | { type: "epilogue"; told: boolean };

export const slipCostsADie = (game: Game): boolean =>
  voyagerOf(game).setting === "midnight" && diceOn(voyagerOf(game).sheet) > 0;

export const CLOSING_MOVES: Handlers<Game, ClosingMove> = {
  slip(game, { forfeit }, log) {
    const voyager = voyagerOf(game);
    const { name, sheet } = voyager;
    if (voyager.setting === "sea") {
      log.note(`${name} slips into the third person. The situation is lost for ever.`);
      crossOver(voyager, log);
      return closeSituation(game, log);
    }
    const rule = "crossing#slip-in-midnight";
    log.note(`${name} slips into the first person. The situation is suspended.`);
    if (slipCostsADie(game)) {
      must(forfeit, "Choose the die that the slip costs.", rule);
      const { side, slot } = forfeit;
      if (slot === null) spend(sheet, side, 1, rule);
      log.note(
        `As the price, ${slot === null ? `the ${SETTINGS[side].label} pool loses a die` : lower(sheet[side], slot, rule)}.`,
      );
    }
    voyager.suspended = { items: game.situation.items, text: game.situation.text };
    crossOver(voyager, log);
    // A suspended situation has not ended, so the Audience waits for its return.
    clearStake(game, log);
    handOver(game, log);
  },

  award(game, move, log) {
    const giver = playerAt(game, deciderOf(game));
    for (const [receiver, side] of [
      [navigatorOf(game), move.navigator],
      [voyagerOf(game), move.voyager],
    ] as const) {
      if (!side) continue;
      must(game.kitty, "The kitty has only one die left to give.", "optional-rules#audience");
      game.kitty--;
      receiver.sheet[side].pool++;
      log.note(
        `${giver.name} awards ${receiver.name} a kitty die, for the ${SETTINGS[side].label} pool.`,
      );
    }
    if (!move.navigator && !move.voyager) log.note(`${giver.name} gives no award.`);
    game.waiting.shift();
    if (!game.waiting.length || !game.kitty) handOver(game, log);
  },

  "end-early"(game, _, log) {
    clearStake(game, log);
    endGame(game, "The table agrees that the game ends here.", log);
  },

  epilogue(game, { told }, log) {
    const { sheet } = playerAt(game, deciderOf(game));
    log.tell(
      told ? `This is how it ends for ${sheet.name}.` : `${sheet.name}'s ending goes untold.`,
    );
    game.waiting.shift();
    if (!game.waiting.length) game.phase = "ended";
  },
};
