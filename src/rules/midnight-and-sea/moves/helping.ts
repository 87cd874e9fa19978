import { isWhole } from "../../dice.ts";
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

/** What a table should hear before it pays for this helper, if anything. */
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
      seat !== game.voyager && !helpers.some((other) => other.seat === seat),
      `${helper.name} is already in this situation.`,
      rule,
    );
    refuseUnless(
      !selfPaid || audienceOf(game).includes(seat),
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
