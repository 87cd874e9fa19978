import { navigatorSeat, type Game } from "./game.ts";
import { seatOfReceiver } from "./moves/audience.ts";
import { voyagerMust } from "./moves/before-situation.ts";
import { slipCostsADie } from "./moves/slips-and-epilogue.ts";
import type { Move } from "./play.ts";

/** The seat whose decision the game waits for. Of an Audience, it is the first still to give. */
export function deciderOf(game: Game): number {
  const { phase, situation, voyager } = game;
  if (situation.slipCalled || (phase === "frame" && voyagerMust(game))) return voyager;
  if (["frame", "stake", "penalty"].includes(phase)) return navigatorSeat(game);
  return situation.shares[0]?.seat ?? game.waiting[0] ?? voyager;
}

/** The seats that may make a move, whether or not it is legal now. Some moves are anyone's. */
export function seatsFor(game: Game, move: Move): number[] {
  const [voyager, navigator] = [[game.voyager], [navigatorSeat(game)]];
  const anyone = game.players.map((_, seat) => seat);
  switch (move.type) {
    case "draw":
    case "frame":
    case "resume":
    case "stake":
    case "impose":
    case "convert":
    case "spare":
      return navigator;
    case "cross":
    case "choose":
    case "roll":
    case "grant":
    case "unburn":
    case "relate":
    case "retry":
    case "give-up":
      return voyager;
    case "buy":
    case "raise":
      return [move.seat];
    case "bring":
      return move.kind === "assets" ? voyager : navigator;
    case "helper":
      return move.selfPaid ? [move.seat] : voyager;
    case "slip":
      return slipCostsADie(game) ? voyager : anyone;
    case "award":
      return [move.seat ?? deciderOf(game)];
    case "receive":
      return [seatOfReceiver(game, move.receiver)];
    case "divide":
    case "epilogue":
      return [deciderOf(game)];
    case "awards":
      return move.given.length ? move.given.map(({ seat }) => seat) : anyone;
    case "go-on":
    case "call-slip":
    case "dismiss-slip":
    case "option":
    case "last-round":
    case "adjourn":
    case "reframe":
    case "fade":
    case "strike":
    case "end-early":
    case "correct":
      return anyone;
  }
}
