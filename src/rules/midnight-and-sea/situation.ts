import { isWhole, type Face } from "../dice.ts";
import { must, type Handlers, type Log } from "../move.ts";
import { nDice } from "../words.ts";
import { assetValue, raised, rollAttempt, type Brought } from "./attempt.ts";
import { spend } from "./entries.ts";
import { fail } from "./failure.ts";
import {
  attemptOf,
  currentList,
  navigatorOf,
  playerAt,
  voyagerOf,
  type Game,
  type Helper,
} from "./game.ts";
import { audienceOf } from "./handover.ts";
import { succeed } from "./success.ts";
import { HELPER_COST, HIGHEST_STAKE, SETTINGS } from "./tables.ts";

/** From the Voyager's choice to the roll. */
export type SituationMove =
  | { type: "choose"; slot: number }
  | { type: "stake"; dice: number }
  | {
      type: "helper";
      seat: number;
      slot: number;
      role: Helper["role"];
      selfPaid: boolean;
      fromSea: number;
    }
  | ({ type: "roll"; faces: Face[] } & Brought);

const highestStake = (game: Game): number => Math.min(HIGHEST_STAKE, game.kitty);

export const helperCost = (game: Game, seat: number): number =>
  HELPER_COST[playerAt(game, seat).setting === voyagerOf(game).setting ? "near" : "far"];

function setStake(game: Game, stake: number): void {
  game.kitty -= stake - game.situation.stake;
  game.situation.stake = stake;
  game.situation.last ||= !game.kitty;
}

function stake(game: Game, dice: number, log: Log): void {
  setStake(game, dice);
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
    must(choice, "There are six choices.", "resolving#choosing");
    game.situation.slot = slot;
    game.phase = "stake";
    log.tell(
      `${sheet.name} chooses “${choice}”: ${sheet[setting].slots[slot]?.name ?? "a blank line"}.`,
    );
    if (game.kitty === 1) stake(game, 1, log);
  },

  stake(game, { dice }, log) {
    const most = highestStake(game);
    must(
      isWhole(dice, 1, most),
      most < HIGHEST_STAKE
        ? `The kitty holds only ${nDice(most)}.`
        : `A stake is 1 to ${most} dice.`,
      "resolving#stake",
    );
    stake(game, dice, log);
  },

  helper(game, { seat, slot, role, selfPaid, fromSea }, log) {
    const rule = "optional-rules#helping";
    must(game.switches.helping, "This game is played without Helping.", rule);
    const { helpers } = game.situation;
    const helper = playerAt(game, seat);
    must(
      seat !== game.voyager && !helpers.some((other) => other.seat === seat),
      `${helper.name} is already in this situation.`,
      rule,
    );
    must(
      !selfPaid || audienceOf(game).includes(seat),
      "Only the Audience can pay their own way in.",
      rule,
    );
    const entry = helper.sheet[helper.setting].slots[slot];
    must(
      entry,
      `${helper.name} needs a live ${SETTINGS[helper.setting].entry} to help with.`,
      rule,
    );
    const payer = selfPaid ? helper : voyagerOf(game);
    const cost = helperCost(game, seat);
    must(isWhole(fromSea, 0, cost), `This helper costs ${nDice(cost)}.`, rule);
    spend(payer.sheet, "sea", fromSea, rule);
    spend(payer.sheet, "midnight", cost - fromSea, rule);
    helpers.push({ seat, role, value: entry.dice });
    log.note(
      `${payer.name} pays ${nDice(cost)}, and ${helper.sheet.name} enters with “${entry.name}” as ${role === "asset" ? "an Asset" : "a Liability"} worth ${entry.dice}.`,
    );
    if (role === "asset") return;
    setStake(game, raised(game.situation.stake, entry.dice, game.kitty));
    log.note(`The stake is ${game.situation.stake}.`);
  },

  roll(game, move, log) {
    const { stake, beating } = rollAttempt(attemptOf(game), move, move.faces, log);
    setStake(game, stake);
    if (beating) succeed(game, assetValue(beating, game.switches), log);
    else fail(game, true, log);
  },
};
