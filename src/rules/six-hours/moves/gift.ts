import { ranked } from "../../dice.ts";
import { refuseUnless, type Handlers, type Log } from "../../move.ts";
import { nDice } from "../../words.ts";
import { faceOn, lay, type GameCore, type GiftPlan } from "../core.ts";
import { bestNegation, giftNeeds, OUTCOMES, SCHEME } from "../gift.ts";
import { giftSpots, showShifts } from "../spots.ts";

export type GiftMove =
  | { type: "negate"; rival: number; die: number | null }
  | { type: "negate-best" }
  | { type: "claim"; outcome: number; die: number | null }
  | { type: "claim-cheapest"; outcome: number };

export const freshPlan = ({ reserve, rivalReserve }: GameCore): GiftPlan => ({
  negating: bestNegation(reserve, rivalReserve),
  outcomes: OUTCOMES.map(() => null),
});

/** The plan on the table: the best negation until the player changes something. */
export const planOf = (table: GameCore): GiftPlan => table.gift ?? freshPlan(table);

export const standingIn = (plan: GiftPlan): number =>
  plan.negating.filter((die) => die === null).length;

/** The positions of the hero's dice that lie nowhere yet, highest first. */
export function inHand(table: GameCore): number[] {
  const { negating, outcomes } = planOf(table);
  return ranked(table.reserve).filter((die) => !negating.includes(die) && !outcomes.includes(die));
}

export const canWinOutcome = (table: GameCore, die: number | null | undefined): boolean =>
  (faceOn(table.reserve, die) ?? 0) >= giftNeeds(table.switches);

export const winnersInHand = (table: GameCore): number[] =>
  inHand(table).filter((die) => canWinOutcome(table, die));

/** How many more outcomes the dice in hand could still win. */
export function stillToWin(table: GameCore): number {
  const barred = standingIn(planOf(table)) ? 1 : 0;
  const lost = outcomesWon(table).filter((won) => !won).length;
  return Math.min(winnersInHand(table).length, lost - barred);
}

export function outcomesWon(table: GameCore): boolean[] {
  const plan = planOf(table);
  return plan.outcomes.map(
    (die, place) => canWinOutcome(table, die) && !(place === SCHEME && standingIn(plan)),
  );
}

export function requireNegated(table: GameCore): void {
  const spared = standingIn(planOf(table)) - standingIn(freshPlan(table));
  refuseUnless(
    spared <= 0 || table.switches.mayLeaveStanding,
    `You can negate ${nDice(spared)} more of the Rival's, and so you must.`,
    "gift#negating",
  );
}

function lift(table: GameCore, die: number | null, from: keyof GiftPlan): GiftPlan {
  refuseUnless(
    die === null || table.reserve[die],
    "That die is not in your reserve.",
    "gift#negating",
  );
  const plan = (table.gift = planOf(table));
  plan[from] = plan[from].map((other) => (other === die ? null : other));
  return plan;
}

function negate(table: GameCore, rival: number, die: number | null): void {
  lift(table, die, "outcomes");
  const plan = lift(table, die, "negating");
  const [theirs, yours] = [table.rivalReserve[rival], faceOn(table.reserve, die)];
  refuseUnless(theirs, "The Rival has no such die.", "gift#negating");
  refuseUnless(
    !yours || yours >= theirs,
    `A ${yours} cannot negate a ${theirs}: it takes an equal or higher die.`,
    "gift#negating",
  );
  plan.negating[rival] = die;
}

function claim(table: GameCore, outcome: number, die: number | null): void {
  refuseUnless(OUTCOMES[outcome], "There are seven outcomes.", "gift#outcomes");
  const plan = lift(table, die, "negating");
  refuseUnless(
    die === null || outcome !== SCHEME || !standingIn(plan),
    "While one of the Rival's dice stands, the scheme cannot be stopped.",
    "gift#negating",
  );
  lay(plan.outcomes, outcome, die);
}

/** Changes the plan, and reports each die that lies somewhere else afterwards. */
function replan(table: GameCore, log: Log, change: () => void): void {
  const before = giftSpots(table.reserve, planOf(table));
  change();
  showShifts(log, table.reserve, before, giftSpots(table.reserve, planOf(table)));
}

export const GIFT_MOVES: Handlers<GameCore, GiftMove> = {
  negate: (table, { rival, die }, log) => replan(table, log, () => negate(table, rival, die)),

  "negate-best": (table, _, log) => replan(table, log, () => (table.gift = freshPlan(table))),

  claim: (table, { outcome, die }, log) => replan(table, log, () => claim(table, outcome, die)),

  "claim-cheapest"(table, { outcome }, log) {
    const die = winnersInHand(table).at(-1);
    refuseUnless(
      die !== undefined,
      `No die of ${giftNeeds(table.switches)} or more is left in your hand.`,
      "gift#outcomes",
    );
    replan(table, log, () => claim(table, outcome, die));
  },
};
