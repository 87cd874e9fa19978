import { refuseUnless, type Handlers, type Log } from "../../move.ts";
import { withFullStop } from "../../words.ts";
import { showDice, SPOT } from "../events.ts";
import { currentList, navigatorOf, voyagerOf, type Game } from "../game.ts";
import { sideOfItem } from "../lists.ts";
import { payingPools, requireOpenSlot, writeEntry, type NewEntry } from "../sheet/entries.ts";
import { liveSlots, openSlots } from "../sheet/sheet.ts";
import { otherSide, type Side } from "../tables.ts";
import { closeSituation } from "./end-of-turn.ts";
import { requireUnstruck } from "./pause.ts";

export type FailureMove =
  | ({ type: "relate"; pool: Side } & Omit<NewEntry, "side">)
  | { type: "retry"; slot: number }
  | { type: "give-up" }
  | { type: "impose"; item: string }
  | { type: "convert"; from: number; to: number }
  | { type: "spare" };

/** The Reactions that the Navigator could turn into Actions on this retry. */
export function convertible(game: Game): number[] {
  const { sheet, setting } = voyagerOf(game);
  if (!openSlots(sheet.sea).length) return [];
  return liveSlots(sheet.midnight).filter(
    (slot) => setting === "sea" || slot !== game.situation.slot,
  );
}

/** What a Liability imposed on this retry is worth. */
export const imposedValue = (game: Game): number =>
  currentList(game).slots[game.situation.slot]?.dice ?? 1;

function giveUp(game: Game, log: Log): void {
  const { sheet, setting } = voyagerOf(game);
  log.tell(`${sheet.name} lets it go.`);
  log.show({ type: "unresolved", seat: game.voyager, side: setting });
  log.note(
    withFullStop(
      `${navigatorOf(game).name} may tell how the unwanted thing arrives: ${sheet[setting].shuns}`,
    ),
  );
  closeSituation(game, log);
}

export function fail(game: Game, burned: boolean, log: Log): void {
  const { sheet, setting } = voyagerOf(game);
  game.phase = "failed";
  delete game.situation.offered;
  game.situation.mayRelate =
    burned &&
    openSlots(sheet[otherSide(setting)]).length > 0 &&
    payingPools(sheet, otherSide(setting), true).length > 0;
  if (!game.situation.mayRelate && !liveSlots(sheet[setting]).length) giveUp(game, log);
}

export const FAILURE_MOVES: Handlers<Game, FailureMove> = {
  relate(game, move, log) {
    refuseUnless(
      game.situation.mayRelate,
      "A related entry follows a burn, once.",
      "burning#related-entry",
    );
    const { sheet, setting } = voyagerOf(game);
    const [seat, side] = [game.voyager, otherSide(setting)];
    writeEntry(sheet, { ...move, side }, { pool: move.pool, related: true }, log);
    showDice(log, move.dice, SPOT.pool(seat, move.pool), SPOT.line(seat, side, move.slot));
    fail(game, false, log);
  },

  retry(game, { slot }, log) {
    const entry = currentList(game).slots[slot];
    refuseUnless(entry, "A retry needs a live entry.", "resolving#retry");
    Object.assign(game.situation, { slot, mayRelate: false });
    delete game.situation.rolled;
    game.phase = "penalty";
    log.tell(`${voyagerOf(game).sheet.name} tries again with “${entry.name}”.`);
  },

  "give-up": (game, _, log) => giveUp(game, log),

  impose(game, { item }, log) {
    refuseUnless(
      sideOfItem(item),
      "A Liability is an item from either setting's lists.",
      "assets#items",
    );
    requireUnstruck(game, [item]);
    const { sheet } = voyagerOf(game);
    const value = imposedValue(game);
    sheet.liabilities.push({ item, value });
    game.phase = "roll";
    log.note(
      `${navigatorOf(game).name} imposes a Liability on ${sheet.name}: ${item}, worth ${value}.`,
    );
  },

  convert(game, { from, to }, log) {
    const { sheet } = voyagerOf(game);
    requireOpenSlot(sheet.sea, to, "resolving#price-of-a-retry");
    const entry = sheet.midnight.slots[from];
    refuseUnless(
      entry && convertible(game).includes(from),
      "Converting takes a live Reaction, and not the one being rolled.",
      "resolving#price-of-a-retry",
    );
    sheet.sea.slots[to] = entry;
    sheet.midnight.slots[from] = null;
    const seat = game.voyager;
    showDice(log, entry.dice, SPOT.line(seat, "midnight", from), SPOT.line(seat, "sea", to));
    game.phase = "roll";
    log.note(
      `${navigatorOf(game).name} turns ${sheet.name}'s Reaction “${entry.name}” into an Action.`,
    );
  },

  spare(game, _, log) {
    game.phase = "roll";
    log.note(`${navigatorOf(game).name} asks no price for the retry.`);
  },
};
