import { isWhole, type Face } from "../../dice.ts";
import { refuseUnless, type Handlers, type Log } from "../../move.ts";
import { nDice } from "../../words.ts";
import { assetValue, NOTHING_BROUGHT, readRoll, rollAttempt, type Brought } from "../attempt.ts";
import { showDice, SPOT } from "../events.ts";
import { attemptOf, currentList, navigatorOf, voyagerOf, type Game } from "../game.ts";
import { HIGHEST_STAKE, SETTINGS } from "../tables.ts";
import { fail } from "./failure.ts";
import { succeed } from "./success.ts";

/** From the Voyager's choice to the roll. */
export type SituationMove =
  | { type: "choose"; slot: number }
  | { type: "stake"; dice: number }
  /** Offers an Asset or a Liability for all to see, or withdraws it. It counts only if `roll` lists it. */
  | { type: "bring"; kind: keyof Brought; at: number; brought: boolean }
  | ({ type: "roll"; faces: Face[] } & Brought);

const highestStake = (game: Game): number => Math.min(HIGHEST_STAKE, game.kitty);

export const offeredOf = (game: Game): Brought => game.situation.offered ?? NOTHING_BROUGHT;

export function setStake(game: Game, stake: number, log: Log): void {
  const added = stake - game.situation.stake;
  showDice(log, added, SPOT.kitty, SPOT.stake);
  showDice(log, -added, SPOT.stake, SPOT.kitty);
  game.kitty -= added;
  game.situation.stake = stake;
  game.situation.last ||= !game.kitty;
}

function stake(game: Game, dice: number, log: Log): void {
  setStake(game, dice, log);
  log.note(
    `${navigatorOf(game).name} stakes ${nDice(dice)}${game.kitty ? "" : ", the last in the kitty"}.`,
  );
  game.phase = "roll";
  if (currentList(game).slots[game.situation.slot]) return;
  log.note("The line is blank, so the attempt fails with no roll and no burn.");
  fail(game, false, log);
}

export const SITUATION_MOVES: Handlers<Game, SituationMove> = {
  choose(game, { slot }, log) {
    const { sheet, setting } = voyagerOf(game);
    const choice = SETTINGS[setting].choices[slot];
    refuseUnless(choice, "There are six choices.", "resolving#choosing");
    game.situation.slot = slot;
    game.phase = "stake";
    log.tell(
      `${sheet.name} chooses “${choice}”: ${sheet[setting].slots[slot]?.name ?? "a blank line"}.`,
    );
    if (game.kitty === 1) stake(game, 1, log);
  },

  stake(game, { dice }, log) {
    const most = highestStake(game);
    refuseUnless(
      isWhole(dice, 1, most),
      most < HIGHEST_STAKE
        ? `The kitty holds only ${nDice(most)}.`
        : `A stake is 1 to ${most} dice.`,
      "resolving#stake",
    );
    stake(game, dice, log);
  },

  bring(game, { kind, at, brought }, log) {
    const { sheet } = voyagerOf(game);
    const held = sheet[kind][at];
    refuseUnless(held, "That Asset or Liability is not on the sheet.", "assets#items");
    refuseUnless(!held.brought, `${held.item} has already raised this stake.`, "assets#items");
    const offered = offeredOf(game);
    const others = offered[kind].filter((other) => other !== at);
    game.situation.offered = { ...offered, [kind]: brought ? [...others, at] : others };
    const { name } = kind === "assets" ? voyagerOf(game) : navigatorOf(game);
    log.note(`${name} ${brought ? "brings in" : "takes back"} ${held.item}.`);
  },

  roll(game, move, log) {
    const attempt = attemptOf(game);
    const { side, slot } = attempt;
    const { name: entry = "", dice = 0 } = currentList(game).slots[slot] ?? {};
    const { stake, beating } = rollAttempt(attempt, move, move.faces, log);
    const seat = game.voyager;
    setStake(game, stake, log);
    delete game.situation.offered;
    game.situation.rolled = { entry, faces: move.faces, stake };
    log.show({ type: "attempt", seat, side, entry, faces: move.faces, stake });
    showDice(log, readRoll(move.faces, stake, side).bonus, SPOT.outside, SPOT.pool(seat, side));
    if (beating) return succeed(game, assetValue(beating, game.switches), log);
    log.show({ type: "burn", seat, side, slot, entry });
    showDice(log, dice, SPOT.line(seat, side, slot), SPOT.outside);
    fail(game, true, log);
  },
};
