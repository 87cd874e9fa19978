import { refuseUnless, type Handlers, type Log } from "../../move.ts";
import { showDice, SPOT } from "../events.ts";
import { framingOf, playerAt, voyagerOf, type Game } from "../game.ts";
import { lower, spend } from "../sheet/entries.ts";
import { diceOn, liveSlots } from "../sheet/sheet.ts";
import { SETTINGS, SIDES, type Side } from "../tables.ts";
import { crossOver } from "./before-situation.ts";
import { clearStake, closeSituation, endGame, handOver } from "./end-of-turn.ts";

/** A die on a sheet: on an entry, or in the pool if the slot is null. */
export interface Forfeit {
  side: Side;
  slot: number | null;
}

export type SlipOrEpilogueMove =
  | { type: "slip"; forfeit?: Forfeit }
  /** Anyone may call a slip. If it costs a die, play waits for the Voyager to choose one. */
  | { type: "call-slip" }
  | { type: "dismiss-slip" }
  | { type: "end-early" }
  | { type: "epilogue"; told: boolean };

export const slipCostsADie = (game: Game): boolean =>
  voyagerOf(game).setting === "midnight" && diceOn(voyagerOf(game).sheet) > 0;

/** Every die that the Voyager could give up for a slip. */
export const forfeitsOf = (game: Game): Forfeit[] =>
  SIDES.flatMap((side) => {
    const list = voyagerOf(game).sheet[side];
    return [...(list.pool ? [null] : []), ...liveSlots(list)].map((slot) => ({ side, slot }));
  });

function payForSlip(game: Game, forfeit: Forfeit | undefined, log: Log): void {
  const rule = "crossing#slip-in-midnight";
  refuseUnless(forfeit, "Choose the die that the slip costs.", rule);
  const { sheet } = voyagerOf(game);
  const { side, slot } = forfeit;
  if (slot === null) {
    spend(sheet, side, 1, rule);
    log.note(`As the price, the ${SETTINGS[side].label} pool loses a die.`);
  } else log.note(`As the price, ${lower(sheet[side], slot, rule)}.`);
  const from = slot === null ? SPOT.pool(game.voyager, side) : SPOT.line(game.voyager, side, slot);
  showDice(log, 1, from, SPOT.outside);
}

function slip(game: Game, forfeit: Forfeit | undefined, log: Log): void {
  const voyager = voyagerOf(game);
  delete game.situation.slipCalled;
  log.show({ type: "slip", seat: game.voyager, side: voyager.setting });
  if (voyager.setting === "sea") {
    log.note(`${voyager.name} slips into the third person. The situation is lost for ever.`);
    crossOver(game, log);
    return closeSituation(game, log);
  }
  log.note(`${voyager.name} slips into the first person. The situation is suspended.`);
  if (slipCostsADie(game)) payForSlip(game, forfeit, log);
  voyager.suspended = framingOf(game.situation);
  crossOver(game, log);
  // A suspended situation has not ended, so the Audience gives no awards yet.
  clearStake(game, log);
  handOver(game, log);
}

export const SLIP_AND_EPILOGUE_MOVES: Handlers<Game, SlipOrEpilogueMove> = {
  slip: (game, { forfeit }, log) => slip(game, forfeit, log),

  "call-slip"(game, _, log) {
    if (!slipCostsADie(game)) return slip(game, undefined, log);
    game.situation.slipCalled = true;
    log.note(`A slip is called on ${voyagerOf(game).name}.`);
  },

  "dismiss-slip"(game, _, log) {
    delete game.situation.slipCalled;
    log.note("It was no slip, and play goes on.");
  },

  "end-early"(game, _, log) {
    clearStake(game, log);
    endGame(game, "agreed", log);
  },

  epilogue(game, { told }, log) {
    const { sheet } = playerAt(game, game.waiting[0] ?? game.voyager);
    log.tell(
      told ? `This is how it ends for ${sheet.name}.` : `${sheet.name}'s ending goes untold.`,
    );
    game.waiting.shift();
    if (!game.waiting.length) game.phase = "ended";
  },
};
