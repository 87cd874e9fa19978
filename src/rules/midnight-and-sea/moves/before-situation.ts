import { refuseUnless, type Handlers, type Log } from "../../move.ts";
import { joinWithAnd, nDice } from "../../words.ts";
import { showDice, SPOT } from "../events.ts";
import {
  currentList,
  framingOf,
  navigatorOf,
  navigatorSeat,
  playerAt,
  voyagerOf,
  type FramedSituation,
  type Game,
} from "../game.ts";
import { itemsOf } from "../lists.ts";
import { isOut, isSpent, lower, spend, writeEntry, type NewEntry } from "../sheet/entries.ts";
import { liveSlots } from "../sheet/sheet.ts";
import { otherSide, SETTINGS, type Side } from "../tables.ts";
import { handOver } from "./end-of-turn.ts";
import { requireUnstruck } from "./pause.ts";

/** What happens before a situation is under way. */
export type BeforeSituationMove =
  | ({ type: "buy"; seat: number } & NewEntry)
  | { type: "raise"; seat: number; side: Side; slot: number }
  | { type: "cross"; slot: number | null }
  | ({ type: "frame" } & FramedSituation)
  | { type: "resume" };

/** Takes the Voyager to the other setting. */
export function crossOver(game: Game, log: Log): void {
  const player = voyagerOf(game);
  player.setting = otherSide(player.setting);
  log.show({ type: "crossing", seat: game.voyager, to: player.setting });
  log.tell(
    `${player.sheet.name} ${player.setting === "sea" ? "sinks into the SEA" : "surfaces in Midnight"}.`,
  );
}

/** What the Voyager must do before any situation can begin, if anything. */
export function voyagerMust(game: Game): "buy" | "cross" | null {
  const list = currentList(game);
  return liveSlots(list).length ? null : list.pool ? "buy" : "cross";
}

export function situationToResume(game: Game): FramedSituation | null {
  const { setting, suspended } = voyagerOf(game);
  return setting === "midnight" ? suspended : null;
}

export const earnsBonus = (game: Game, items: string[]): boolean =>
  !game.situation.reframed && items.some((item) => navigatorOf(game).circled.includes(item));

function begin(game: Game, framed: FramedSituation): void {
  const { name, setting } = voyagerOf(game);
  const duty = voyagerMust(game);
  refuseUnless(
    !duty,
    `${name} has no live ${SETTINGS[setting].entry}, and must first ${duty === "buy" ? "buy one" : "cross over"}.`,
    "burning#being-out",
  );
  Object.assign(game.situation, framingOf(framed));
  delete game.situation.drawn;
  game.phase = "choose";
}

export const BEFORE_SITUATION_MOVES: Handlers<Game, BeforeSituationMove> = {
  buy(game, move, log) {
    writeEntry(playerAt(game, move.seat).sheet, move, { pool: move.side, related: false }, log);
    const { seat, side, slot, dice } = move;
    showDice(log, dice, SPOT.pool(seat, side), SPOT.line(seat, side, slot));
  },

  raise(game, { seat, side, slot }, log) {
    const { sheet } = playerAt(game, seat);
    const entry = sheet[side].slots[slot];
    refuseUnless(entry, "Only a live entry can take more dice.", "burning#buying");
    spend(sheet, side, 1, "burning#buying");
    showDice(log, 1, SPOT.pool(seat, side), SPOT.line(seat, side, slot));
    log.note(`${sheet.name}'s “${entry.name}” grows to ${nDice(++entry.dice)}.`);
  },

  cross(game, { slot }, log) {
    const voyager = voyagerOf(game);
    const list = currentList(game);
    if (isSpent(list)) log.note("With nothing left on this side, the crossing is free.");
    else {
      refuseUnless(
        !situationToResume(game),
        "A suspended situation is waiting in Midnight.",
        "crossing#slip-in-midnight",
      );
      const paying = slot ?? -1;
      log.note(`To pay for the crossing, ${lower(list, paying, "crossing#by-choice")}.`);
      showDice(log, 1, SPOT.line(game.voyager, voyager.setting, paying), SPOT.outside);
    }
    crossOver(game, log);
    // With both lists spent there is nothing to roll on either side.
    if (isOut(voyager.sheet, { outNeedsBoth: true })) handOver(game, log);
  },

  frame(game, move, log) {
    const [voyager, navigator] = [voyagerOf(game), navigatorOf(game)];
    const { name, at } = SETTINGS[voyager.setting];
    const items = [...new Set(move.items)];
    refuseUnless(
      !situationToResume(game),
      "The suspended situation comes first.",
      "crossing#slip-in-midnight",
    );
    begin(game, { ...move, items, text: move.text.trim() });
    refuseUnless(
      items.length && items.every((item) => itemsOf(voyager.setting).includes(item)),
      `Pick at least one item, from the lists of ${name}.`,
      "situations#lists",
    );
    requireUnstruck(game, items);
    log.tell(`${voyager.sheet.name}, ${at}: ${joinWithAnd(items)}.`);
    if (earnsBonus(game, items)) {
      navigator.sheet.sea.pool++;
      showDice(log, 1, SPOT.outside, SPOT.pool(navigatorSeat(game), "sea"));
      log.note(`${navigator.name} brings back a circled item, and gains a die for their SEA pool.`);
    }
    navigator.circled = [...new Set([...navigator.circled, ...items])];
  },

  resume(game, _, log) {
    const framed = situationToResume(game);
    refuseUnless(framed, "No suspended situation is waiting here.", "crossing#slip-in-midnight");
    begin(game, framed);
    const voyager = voyagerOf(game);
    voyager.suspended = null;
    log.tell(`${voyager.sheet.name} is back in the middle of it: ${joinWithAnd(framed.items)}.`);
  },
};
