import { range } from "../../dice.ts";
import type { Log } from "../../move.ts";
import { nDice } from "../../words.ts";
import { showDice, SPOT } from "../events.ts";
import {
  navigatorOf,
  navigatorSeat,
  noSituation,
  playerAt,
  voyagerOf,
  type Ending,
  type Game,
} from "../game.ts";
import { isOut } from "../sheet/entries.ts";
import { liveSlots, type Sheet } from "../sheet/sheet.ts";
import { SIDES, type Side } from "../tables.ts";

/** The sides of which a character may tell an epilogue: those with an unburned entry. */
export const epilogueSides = (sheet: Sheet): Side[] =>
  SIDES.filter((side) => liveSlots(sheet[side]).length);

/** The seats that take no part in the situation. */
export const audienceOf = (game: Game): number[] =>
  range(0, game.players.length - 1).filter(
    (seat) =>
      seat !== game.voyager &&
      seat !== navigatorSeat(game) &&
      !game.situation.helpers.some((helper) => helper.seat === seat),
  );

/** Returns the stake to the kitty, and lets the Voyager's Liabilities be brought in again later. */
export function clearStake(game: Game, log: Log): void {
  const { stake } = game.situation;
  if (stake) log.note(`The stake of ${nDice(stake)} goes back to the kitty.`);
  showDice(log, stake, SPOT.stake, SPOT.kitty);
  game.kitty += stake;
  game.situation.stake = 0;
  for (const liability of voyagerOf(game).sheet.liabilities) delete liability.brought;
}

const WHY_ENDED: Record<Ending, string> = {
  kitty: "The kitty is empty, and the game is over.",
  "last-dice": "That situation held the kitty's last dice, so the game is over.",
  nobody: "Nobody is left to be Voyager, and the game is over.",
  agreed: "The table agrees that the game ends here.",
  "last-round": "The last round has been played, and the game is over.",
};

export function endGame(game: Game, ending: Ending, log: Log): void {
  game.ending = ending;
  log.tell(WHY_ENDED[ending]);
  log.show({ type: "handover", from: game.voyager, to: null });
  game.situation = noSituation();
  game.waiting = game.players.flatMap(({ sheet }, seat) =>
    epilogueSides(sheet).length ? [seat] : [],
  );
  game.phase = game.waiting.length ? "epilogue" : "ended";
}

export function handOver(game: Game, log: Log): void {
  if (!game.kitty) return endGame(game, "kitty", log);
  if (game.situation.last && !game.switches.lastDiceReturn) return endGame(game, "last-dice", log);

  const seats = game.players.length;
  for (const offset of range(1, seats)) {
    const seat = (game.voyager - offset + seats) % seats;
    if (seat === game.lastRoundFrom) return endGame(game, "last-round", log);
    const { name, sheet } = playerAt(game, seat);
    if (isOut(sheet, game.switches)) {
      log.note(`${name} is out, and is passed over.`);
      continue;
    }
    log.show({ type: "handover", from: game.voyager, to: seat });
    Object.assign(game, {
      voyager: seat,
      turn: game.turn + 1,
      phase: "frame",
      situation: noSituation(),
      waiting: [],
    });
    return log.note(`${name} becomes the Voyager, with ${navigatorOf(game).name} as Navigator.`);
  }
  endGame(game, "nobody", log);
}

/** Ends the situation, resolved or not: the Audience gives its awards, then the turn passes. */
export function closeSituation(game: Game, log: Log): void {
  clearStake(game, log);
  game.waiting = game.switches.audience && game.kitty ? audienceOf(game) : [];
  if (game.waiting.length) game.phase = "audience";
  else handOver(game, log);
}
