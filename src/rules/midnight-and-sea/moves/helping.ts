import { isWhole, range } from "../../dice.ts";
import { refuseUnless, type Handlers } from "../../move.ts";
import { nDice } from "../../words.ts";
import { raisedStake } from "../attempt.ts";
import { showDice, SPOT } from "../events.ts";
import { playerAt, voyagerOf, type Game, type Helper } from "../game.ts";
import { spend } from "../sheet/entries.ts";
import { HELPER_COST, HIGHEST_STAKE, SETTINGS } from "../tables.ts";
import { audienceOf } from "./end-of-turn.ts";
import { setStake } from "./situation.ts";

export interface HelperMove {
  type: "helper";
  seat: number;
  slot: number;
  role: Helper["role"];
  selfPaid: boolean;
  fromSea: number;
}

export const helperCost = (game: Game, seat: number): number =>
  HELPER_COST[playerAt(game, seat).setting === voyagerOf(game).setting ? "near" : "far"];

/** The seats that are not yet in the situation, and so could be brought in. */
export const possibleHelpers = (game: Game): number[] =>
  range(0, game.players.length - 1).filter(
    (seat) =>
      game.switches.helping &&
      seat !== game.voyager &&
      !game.situation.helpers.some((helper) => helper.seat === seat),
  );

/** Who may pay for a helper: the Voyager, and the helper too if they are in the Audience. */
export const payersFor = (game: Game, seat: number): number[] =>
  audienceOf(game).includes(seat) ? [game.voyager, seat] : [game.voyager];

/** The part of a helper's cost that the payer's Midnight pool cannot cover. */
export const leastFromSea = (game: Game, seat: number, payer: number): number =>
  Math.max(0, helperCost(game, seat) - playerAt(game, payer).sheet.midnight.pool);

/** A warning to show before paying for this helper, if there is one. */
export function helperWarning(game: Game, { seat, slot, role }: HelperMove): string | undefined {
  if (role === "asset") return;
  const { sheet, setting } = playerAt(game, seat);
  const { stake } = game.situation;
  const added = raisedStake(stake, sheet[setting].slots[slot]?.dice ?? 0, game.kitty) - stake;
  if (stake === HIGHEST_STAKE) return `The stake is already ${stake}: this would add nothing.`;
  if (!game.kitty) return "The kitty is empty: this would add nothing.";
  if (added === game.kitty) return "This takes the kitty's last dice, which can end the game.";
}

export const HELPING_MOVES: Handlers<Game, HelperMove> = {
  helper(game, { seat, slot, role, selfPaid, fromSea }, log) {
    const rule = "optional-rules#helping";
    refuseUnless(game.switches.helping, "This game is played without Helping.", rule);
    const { helpers } = game.situation;
    const helper = playerAt(game, seat);
    refuseUnless(
      possibleHelpers(game).includes(seat),
      `${helper.name} is already in this situation.`,
      rule,
    );
    refuseUnless(
      !selfPaid || payersFor(game, seat).includes(seat),
      "Only the Audience can pay their own way in.",
      rule,
    );
    const entry = helper.sheet[helper.setting].slots[slot];
    refuseUnless(
      entry,
      `${helper.name} needs a live ${SETTINGS[helper.setting].entry} to help with.`,
      rule,
    );
    const paying = selfPaid ? seat : game.voyager;
    const payer = playerAt(game, paying);
    const cost = helperCost(game, seat);
    refuseUnless(isWhole(fromSea, 0, cost), `This helper costs ${nDice(cost)}.`, rule);
    spend(payer.sheet, "sea", fromSea, rule);
    spend(payer.sheet, "midnight", cost - fromSea, rule);
    showDice(log, fromSea, SPOT.pool(paying, "sea"), SPOT.outside);
    showDice(log, cost - fromSea, SPOT.pool(paying, "midnight"), SPOT.outside);
    helpers.push({ seat, role, value: entry.dice });
    log.note(
      `${payer.name} pays ${nDice(cost)}, and ${helper.sheet.name} enters with “${entry.name}” as ${role === "asset" ? "an Asset" : "a Liability"} worth ${entry.dice}.`,
    );
    if (role === "asset") return;
    setStake(game, raisedStake(game.situation.stake, entry.dice, game.kitty), log);
    log.note(`The stake is ${game.situation.stake}.`);
  },
};
