import "./events.ts";
import { correct } from "../corrections.ts";
import {
  applyToCopy,
  dispatch,
  refuseUnless,
  type Handlers,
  type Played,
  type Rule,
} from "../move.ts";
import { requireWellFormed } from "../shapes.ts";
import { fieldsOf } from "./correctable-fields.ts";
import { diceBySpot, showCorrected } from "./dice-by-spot.ts";
import { stepOf, type Game, type Step } from "./game.ts";
import { CLOCK_MOVES } from "./moves/clock.ts";
import { GIFT_MOVES } from "./moves/gift.ts";
import { GUEST_MOVES } from "./moves/guests.ts";
import { LOVER_AND_RIVAL_MOVES } from "./moves/lover-and-rival.ts";
import { settleInGame } from "./moves/opposed-roll.ts";
import { ROLL_MOVES } from "./moves/roll.ts";
import { MOVE_SHAPES, type Move } from "./moves/shapes.ts";
import { SHEET_MOVES } from "./moves/sheet.ts";
import { THREAD_MOVES } from "./moves/threads.ts";

export type { Move };

/** Each step's prompt, which can take the Rival's name, and the rule that explains it. */
export const STEPS: Record<Step, { asks(rival?: string): string; rule: Rule }> = {
  event: { asks: () => "Open the hour with an event.", rule: "hours#events" },
  scene: {
    asks: () => "Play the scene, and roll when something is at stake.",
    rule: "hours#an-hour",
  },
  reroll: {
    asks: () => "Make the reroll before you assign the dice.",
    rule: "rolling#hinder-and-help",
  },
  assign: { asks: () => "Give each stake a die.", rule: "rolling#assigning" },
  thwart: {
    asks: (rival = "the Rival") => `Reroll one of ${rival}'s dice, or let them lie.`,
    rule: "rival#thwarting",
  },
  refresh: {
    asks: () => "Restore an Invocation, or write a new one.",
    rule: "extra-dice#refreshing",
  },
  unmask: {
    asks: () => "You are in a lover's power. Roll to see whose face is under the mask.",
    rule: "rival#unmasking",
  },
  reveal: {
    asks: (rival = "the Rival") => `It is midnight. Say who ${rival} is.`,
    rule: "rival#revealing",
  },
  gift: {
    asks: (rival = "the Rival") => `Negate ${rival}'s dice, then spend the rest on the ending.`,
    rule: "gift#negating",
  },
  ended: { asks: () => "The ball is over. Tell how it ends.", rule: "gift#winning" },
};

/** The steps at which a move may be made. The rest can be made at any time. */
const ALLOWED_STEPS: Partial<Record<Move["type"], Step[]>> = {
  "roll-event": ["event"],
  "pick-event": ["event"],
  roll: ["scene"],
  bank: ["scene"],
  impress: ["scene"],
  disappoint: ["scene"],
  "lover-acts": ["scene"],
  "rival-acts": ["scene"],
  "end-hour": ["scene"],
  "open-gift": ["scene"],
  unmask: ["scene", "unmask"],
  thwart: ["thwart"],
  restore: ["refresh"],
  "write-invocation": ["refresh"],
  decline: ["thwart", "refresh"],
  negate: ["gift"],
  "negate-best": ["gift"],
  claim: ["gift"],
  "claim-cheapest": ["gift"],
  end: ["gift"],
};

const MOVES: Handlers<Game, Move> = {
  ...ROLL_MOVES,
  ...GIFT_MOVES,
  ...CLOCK_MOVES,
  ...LOVER_AND_RIVAL_MOVES,
  ...SHEET_MOVES,
  ...GUEST_MOVES,
  ...THREAD_MOVES,
  settle: settleInGame,
  correct(game, move, log) {
    const before = diceBySpot(game);
    correct(fieldsOf(game), move, log);
    showCorrected(log, before, diceBySpot(game));
  },
};

/** Makes one move. This alone decides what is legal. */
export function play(game: Game, move: Move): Played<Game> {
  const step = stepOf(game);
  return applyToCopy(game, (next, log) => {
    requireWellFormed(MOVE_SHAPES, move);
    refuseUnless(
      ALLOWED_STEPS[move.type]?.includes(step) ?? true,
      `Not now. ${STEPS[step].asks()}`,
      STEPS[step].rule,
    );
    dispatch(MOVES, next, move, log);
  });
}
