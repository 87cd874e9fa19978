import { refuseUnless, type Handlers, type Log } from "../../move.ts";
import { showDice, SPOT } from "../events.ts";
import { navigatorSeat, playerAt, type Game } from "../game.ts";
import { SETTINGS, type Side } from "../tables.ts";
import { handOver } from "./end-of-turn.ts";

const RULE = "optional-rules#audience";

export const RECEIVERS = ["navigator", "voyager"] as const;
export type Receiver = (typeof RECEIVERS)[number];

/** The pool that each receiver's die goes to, or null for no die. */
export type Award = Record<Receiver, Side | null>;

export type AudienceMove =
  /** One Audience member's award: that of `seat`, or else of the first who is waiting. */
  | ({ type: "award"; seat?: number } & Award)
  /** The whole Audience at once. Whoever is not listed gives nothing. */
  | { type: "awards"; given: ({ seat: number } & Award)[] }
  | { type: "receive"; receiver: Receiver; side: Side };

export const seatOfReceiver = (game: Game, receiver: Receiver): number =>
  receiver === "voyager" ? game.voyager : navigatorSeat(game);

/** The pool that takes a receiver's awards. By default it is that of their current setting. */
export const awardPool = (game: Game, receiver: Receiver): Side =>
  game.situation.awardsTo?.[receiver] ?? playerAt(game, seatOfReceiver(game, receiver)).setting;

function give(game: Game, seat: number, award: Award, log: Log): void {
  const giver = playerAt(game, seat);
  refuseUnless(game.waiting.includes(seat), `${giver.name} has no award left to give.`, RULE);
  for (const receiver of RECEIVERS) {
    const side = award[receiver];
    if (!side) continue;
    refuseUnless(game.kitty, "The kitty has too few dice left to give.", RULE);
    const to = seatOfReceiver(game, receiver);
    const { name, sheet } = playerAt(game, to);
    game.kitty--;
    sheet[side].pool++;
    showDice(log, 1, SPOT.kitty, SPOT.pool(to, side));
    log.note(`${giver.name} awards ${name} a kitty die, for the ${SETTINGS[side].label} pool.`);
  }
  if (!award.navigator && !award.voyager) log.note(`${giver.name} gives no award.`);
  game.waiting = game.waiting.filter((other) => other !== seat);
}

export const AUDIENCE_MOVES: Handlers<Game, AudienceMove> = {
  award(game, move, log) {
    give(game, move.seat ?? game.waiting[0] ?? -1, move, log);
    if (!game.waiting.length || !game.kitty) handOver(game, log);
  },

  awards(game, { given }, log) {
    for (const award of given.sort((a, b) => a.seat - b.seat)) give(game, award.seat, award, log);
    if (!given.length) log.note("The Audience lets it pass.");
    handOver(game, log);
  },

  receive(game, { receiver, side }, log) {
    game.situation.awardsTo = { ...game.situation.awardsTo, [receiver]: side };
    const { name } = playerAt(game, seatOfReceiver(game, receiver));
    log.note(`${name} will take any award into the ${SETTINGS[side].label} pool.`);
  },
};
