import { isWhole } from "../../dice.ts";
import { refuseUnless, type Handlers, type Log } from "../../move.ts";
import { joinWithAnd, nDice } from "../../words.ts";
import { showDice, SPOT } from "../events.ts";
import {
  navigatorOf,
  navigatorSeat,
  playerAt,
  voyagerOf,
  type Game,
  type Helper,
} from "../game.ts";
import { sideOfItem } from "../lists.ts";
import { unburn, unburnable } from "../sheet/entries.ts";
import type { Side } from "../tables.ts";
import { closeSituation } from "./end-of-turn.ts";
import { requireUnstruck } from "./pause.ts";

export type SuccessMove =
  | { type: "divide"; toSea: number }
  | { type: "grant"; item: string }
  | { type: "unburn"; side: Side; burned: number; slot: number };

/** Splits evenly between an owner and the helpers in one role; the owner keeps the remainder. */
function split(game: Game, total: number, owner: number, role: Helper["role"]) {
  const helpers = game.situation.helpers.filter(
    (helper) => helper.role === role && helper.seat !== owner,
  );
  const each = Math.floor(total / (helpers.length + 1));
  return [
    { seat: owner, dice: total - each * helpers.length },
    ...helpers.map(({ seat }) => ({ seat, dice: each })),
  ].filter(({ dice }) => dice);
}

export function succeed(game: Game, assetValue: number, log: Log): void {
  const { situation } = game;
  log.tell(`It goes as ${voyagerOf(game).sheet.name} wished.`);
  situation.shares = split(game, situation.stake, game.voyager, "asset");
  situation.stake = 0;
  situation.assetValue = assetValue;
  game.phase = "divide";
}

export const SUCCESS_MOVES: Handlers<Game, SuccessMove> = {
  divide(game, { toSea }, log) {
    const { shares, assetValue } = game.situation;
    const share = shares.shift();
    refuseUnless(
      share && isWhole(toSea, 0, share.dice),
      "Divide exactly the dice that were won.",
      "resolving#success",
    );
    const { name, sheet } = playerAt(game, share.seat);
    const toMidnight = share.dice - toSea;
    sheet.sea.pool += toSea;
    sheet.midnight.pool += toMidnight;
    showDice(log, toMidnight, SPOT.stake, SPOT.pool(share.seat, "midnight"));
    showDice(log, toSea, SPOT.stake, SPOT.pool(share.seat, "sea"));
    const parts = [
      toMidnight && `${nDice(toMidnight)} into the Midnight pool`,
      toSea && `${nDice(toSea)} into the SEA pool`,
    ];
    log.note(`${name} takes ${joinWithAnd(parts.filter((part) => part !== 0))}.`);
    if (shares.length) return;
    if (assetValue || unburnable(navigatorOf(game).sheet).length) game.phase = "reward";
    else closeSituation(game, log);
  },

  grant(game, { item }, log) {
    const { assetValue } = game.situation;
    refuseUnless(
      assetValue,
      "A lone winning die grants no Asset in this game.",
      "resolving#reward",
    );
    refuseUnless(
      sideOfItem(item),
      "An Asset is an item from either setting's lists.",
      "assets#items",
    );
    requireUnstruck(game, [item]);
    for (const { seat, dice } of split(game, assetValue, navigatorSeat(game), "liability")) {
      const { sheet } = playerAt(game, seat);
      sheet.assets.push({ item, value: dice });
      log.note(`${sheet.name} gains an Asset: ${item}, worth ${dice}.`);
    }
    closeSituation(game, log);
  },

  unburn(game, { side, burned, slot }, log) {
    const { sheet } = navigatorOf(game);
    const entry = unburn(sheet[side], burned, slot);
    showDice(log, entry.dice, SPOT.outside, SPOT.line(navigatorSeat(game), side, slot));
    log.note(`${sheet.name}'s “${entry.name}” is unburned, with ${nDice(entry.dice)}.`);
    closeSituation(game, log);
  },
};
