import { correct } from "../corrections.ts";
import {
  applyToCopy,
  dispatch,
  refuseUnless,
  type Handlers,
  type Log,
  type Played,
  type Rule,
} from "../move.ts";
import { requireWellFormed } from "../shapes.ts";
import { fieldsOf } from "./correctable-fields.ts";
import { diceBySpot, showChanges } from "./events.ts";
import { currentList, navigatorOf, playerAt, voyagerOf, type Game, type Phase } from "./game.ts";
import { AUDIENCE_MOVES } from "./moves/audience.ts";
import {
  BEFORE_SITUATION_MOVES,
  situationToResume,
  voyagerMust,
} from "./moves/before-situation.ts";
import { closeSituation, handOver } from "./moves/end-of-turn.ts";
import { fail, FAILURE_MOVES } from "./moves/failure.ts";
import { HELPING_MOVES } from "./moves/helping.ts";
import { MOVE_SHAPES, type Move } from "./moves/shapes.ts";
import { PAUSE_MOVES } from "./moves/pause.ts";
import { SITUATION_MOVES } from "./moves/situation.ts";
import { SLIP_AND_EPILOGUE_MOVES } from "./moves/slips-and-epilogue.ts";
import { SUCCESS_MOVES } from "./moves/success.ts";
import { TABLE_OPTION_MOVES } from "./moves/table-options.ts";
import { isOver, isSettled } from "./progress.ts";
import { isOut, payingPools, unburnable } from "./sheet/entries.ts";
import type { Side } from "./tables.ts";

export type { Move };

interface Step {
  /** The end of the prompt, after the deciding player's name: "Ann, set the stake". */
  asks: string;
  rule: Rule;
  allows: Move["type"][];
}

export const STEPS: Record<Phase, Step> = {
  frame: {
    asks: "frame a situation",
    rule: "situations#framing",
    allows: ["draw", "frame", "resume", "buy", "raise", "cross", "option", "end-early"],
  },
  choose: {
    asks: "choose, and tell us how",
    rule: "resolving#choosing",
    allows: ["choose", "slip", "end-early"],
  },
  stake: { asks: "set the stake", rule: "resolving#stake", allows: ["stake", "slip", "end-early"] },
  roll: {
    asks: "roll",
    rule: "resolving#rolling",
    allows: ["roll", "bring", "helper", "slip", "end-early"],
  },
  divide: { asks: "divide your winnings", rule: "resolving#success", allows: ["divide"] },
  reward: { asks: "reward the Navigator", rule: "resolving#reward", allows: ["grant", "unburn"] },
  failed: {
    asks: "try again, or give up",
    rule: "resolving#retry",
    allows: ["relate", "retry", "give-up", "slip", "end-early"],
  },
  penalty: {
    asks: "name the price of the retry",
    rule: "resolving#price-of-a-retry",
    allows: ["impose", "convert", "spare", "slip", "end-early"],
  },
  audience: {
    asks: "give your awards",
    rule: "optional-rules#audience",
    allows: ["award", "awards", "receive", "end-early"],
  },
  epilogue: { asks: "tell your epilogue", rule: "ending#epilogue", allows: ["epilogue"] },
  ended: { asks: "read the story", rule: "ending#epilogue", allows: [] },
};

const SLIP_CALLED: Step = {
  asks: "pay for the slip",
  rule: "crossing#slip-in-midnight",
  allows: ["slip", "dismiss-slip", "end-early"],
};

export const stepOf = (game: Game): Step =>
  game.situation.slipCalled ? SLIP_CALLED : STEPS[game.phase];

function isAllowed(game: Game, type: Move["type"]): boolean {
  if (["correct", "strike", "adjourn", "go-on"].includes(type)) return true;
  if (type === "last-round" || type === "fade") return !isOver(game);
  if (type === "reframe") return !isOver(game) && !isSettled(game);
  if (type === "call-slip") return !game.situation.slipCalled && isAllowed(game, "slip");
  return stepOf(game).allows.includes(type);
}

/** Whether a seat could now spend this side's pool, on a new entry or on a live one. */
export const maySpend = (game: Game, seat: number, side: Side): boolean =>
  isAllowed(game, "buy") && payingPools(playerAt(game, seat).sheet, side, false).length > 0;

/** What the player who must decide is asked to do. */
export function askedOf(game: Game): string {
  if (game.phase !== "frame") return stepOf(game).asks;
  const duty = voyagerMust(game);
  if (duty)
    return duty === "buy"
      ? "buy an entry: you have none live here"
      : "cross over: you have nothing left here";
  return situationToResume(game) ? "resume the suspended situation" : STEPS.frame.asks;
}

/** Skips a step that a correction has made impossible, such as a roll of an erased entry. */
function moveOnIfStuck(game: Game, log: Log): void {
  const { phase, situation } = game;
  if (phase === "frame" && isOut(voyagerOf(game).sheet, { outNeedsBoth: true }))
    handOver(game, log);
  if ((phase === "roll" || phase === "penalty") && !currentList(game).slots[situation.slot])
    fail(game, false, log);
  if (phase === "reward" && !situation.assetValue && !unburnable(navigatorOf(game).sheet).length)
    closeSituation(game, log);
}

const MOVES: Handlers<Game, Move> = {
  ...BEFORE_SITUATION_MOVES,
  ...SITUATION_MOVES,
  ...HELPING_MOVES,
  ...AUDIENCE_MOVES,
  ...TABLE_OPTION_MOVES,
  ...PAUSE_MOVES,
  ...SUCCESS_MOVES,
  ...FAILURE_MOVES,
  ...SLIP_AND_EPILOGUE_MOVES,
  draw(game, { items, questionId }) {
    game.situation.drawn = { items, questionId };
  },
  "go-on"(game, { left }) {
    if (left > 0 && game.interludes) game.interludes = game.interludes.slice(-left);
    else delete game.interludes;
  },
  correct(game, move, log) {
    const before = diceBySpot(game);
    correct(fieldsOf(game), move, log);
    showChanges(before, game, log);
    // Offered items are identified by their positions on the sheet, which may just have changed.
    delete game.situation.offered;
    moveOnIfStuck(game, log);
  },
};

function makeMove(game: Game, move: Move, log: Log): void {
  requireWellFormed(MOVE_SHAPES, move);
  const { asks, rule } = stepOf(game);
  refuseUnless(isAllowed(game, move.type), `Not now: the next step is to ${asks}.`, rule);
  dispatch(MOVES, game, move, log);
}

/** Makes one move. This alone decides what is legal. */
export const play = (game: Game, move: Move): Played<Game> =>
  applyToCopy(game, (next, log) => makeMove(next, move, log));

/** Like `play`, but the log ends at the handover. In practice the turn never passes on. */
export const playWithinTurn = (game: Game, move: Move): Played<Game> =>
  applyToCopy(game, (next, log) => {
    let handedOver = false;
    makeMove(next, move, {
      ...log,
      note(text, dice) {
        if (!handedOver) log.note(text, dice);
      },
      show(event) {
        handedOver ||= event.type === "handover";
        log.show(event);
      },
    });
  });
