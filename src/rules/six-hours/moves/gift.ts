import { ranked } from "../../dice.ts";
import { refuseUnless, type Handlers, type Log } from "../../move.ts";
import { nDice } from "../../words.ts";
import { faceOn, placeDie, type GameCore, type GiftPlan } from "../core.ts";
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

/** The current plan: the best negation, until the player changes something. */
export const planOf = (core: GameCore): GiftPlan => core.gift ?? freshPlan(core);

export const standingIn = (plan: GiftPlan): number =>
  plan.negating.filter((die) => die === null).length;

/** The indexes of the hero's unassigned dice, highest first. */
export function inHand(core: GameCore): number[] {
  const { negating, outcomes } = planOf(core);
  return ranked(core.reserve).filter((die) => !negating.includes(die) && !outcomes.includes(die));
}

export const canWinOutcome = (core: GameCore, die: number | null | undefined): boolean =>
  (faceOn(core.reserve, die) ?? 0) >= giftNeeds(core.switches);

export const winnersInHand = (core: GameCore): number[] =>
  inHand(core).filter((die) => canWinOutcome(core, die));

/** How many more outcomes the dice in hand could still win. */
export function stillToWin(core: GameCore): number {
  const barred = standingIn(planOf(core)) ? 1 : 0;
  const lost = outcomesWon(core).filter((won) => !won).length;
  return Math.min(winnersInHand(core).length, lost - barred);
}

export function outcomesWon(core: GameCore): boolean[] {
  const plan = planOf(core);
  return plan.outcomes.map(
    (die, place) => canWinOutcome(core, die) && !(place === SCHEME && standingIn(plan)),
  );
}

export function requireNegated(core: GameCore): void {
  const avoidable = standingIn(planOf(core)) - standingIn(freshPlan(core));
  refuseUnless(
    avoidable <= 0 || core.switches.mayLeaveStanding,
    `You can negate ${nDice(avoidable)} more of the Rival's, and so you must.`,
    "gift#negating",
  );
}

function removeDie(core: GameCore, die: number | null, from: keyof GiftPlan): GiftPlan {
  refuseUnless(
    die === null || core.reserve[die],
    "That die is not in your reserve.",
    "gift#negating",
  );
  const plan = (core.gift = planOf(core));
  plan[from] = plan[from].map((other) => (other === die ? null : other));
  return plan;
}

function negate(core: GameCore, rival: number, die: number | null): void {
  removeDie(core, die, "outcomes");
  const plan = removeDie(core, die, "negating");
  const [theirs, yours] = [core.rivalReserve[rival], faceOn(core.reserve, die)];
  refuseUnless(theirs, "The Rival has no such die.", "gift#negating");
  refuseUnless(
    !yours || yours >= theirs,
    `A ${yours} cannot negate a ${theirs}: it takes an equal or higher die.`,
    "gift#negating",
  );
  plan.negating[rival] = die;
}

function claim(core: GameCore, outcome: number, die: number | null): void {
  refuseUnless(OUTCOMES[outcome], "There are seven outcomes.", "gift#outcomes");
  const plan = removeDie(core, die, "negating");
  refuseUnless(
    die === null || outcome !== SCHEME || !standingIn(plan),
    "While one of the Rival's dice stands, the scheme cannot be stopped.",
    "gift#negating",
  );
  placeDie(plan.outcomes, outcome, die);
}

/** Changes the plan, and reports each die that moved. */
function replan(core: GameCore, log: Log, change: () => void): void {
  const before = giftSpots(core.reserve, planOf(core));
  change();
  showShifts(log, core.reserve, before, giftSpots(core.reserve, planOf(core)));
}

export const GIFT_MOVES: Handlers<GameCore, GiftMove> = {
  negate: (core, { rival, die }, log) => replan(core, log, () => negate(core, rival, die)),

  "negate-best": (core, _, log) => replan(core, log, () => (core.gift = freshPlan(core))),

  claim: (core, { outcome, die }, log) => replan(core, log, () => claim(core, outcome, die)),

  "claim-cheapest"(core, { outcome }, log) {
    const die = winnersInHand(core).at(-1);
    refuseUnless(
      die !== undefined,
      `No die of ${giftNeeds(core.switches)} or more is left in your hand.`,
      "gift#outcomes",
    );
    replan(core, log, () => claim(core, outcome, die));
  },
};
