import { refuseUnless, type Handlers, type Log } from "../../move.ts";
import { noSituation, playerAt, voyagerOf, type Game } from "../game.ts";
import { itemsOf, sideOfItem } from "../lists.ts";
import { isSettled } from "../progress.ts";
import type { List } from "../sheet/sheet.ts";
import { IDENTITY, SETTINGS, SIDES, type Side } from "../tables.ts";
import { clearStake, handOver } from "./end-of-turn.ts";

/** New words for a text on one side of a seat's sheet: an identity field, or an entry's name. */
export interface Rewording {
  seat: number;
  side: Side;
  from: string;
  to: string;
}

/** What a table can do from a pause. These are ours, and make or destroy no die. Only a `strike` that is not `quiet` writes a line. */
export type PauseMove =
  | { type: "reframe" }
  | { type: "fade" }
  | { type: "strike"; item: string; struck: boolean; quiet?: boolean; reworded?: Rewording[] };

const RULE = "situations#lists";

/** Why a table cannot strike all of these items, if it cannot. */
export function whyNotStruck(struck: readonly string[]): string | undefined {
  const unlisted = struck.find((item) => !sideOfItem(item));
  if (unlisted !== undefined) return `“${unlisted}” is on neither setting's lists.`;
  const emptied = SIDES.find((side) => itemsOf(side).every((item) => struck.includes(item)));
  return emptied && `Leave one item for ${SETTINGS[emptied].name}: a situation needs it.`;
}

export const requireUnstruck = ({ struck }: Game, items: string[]): void =>
  refuseUnless(!items.some((item) => struck?.includes(item)), "That item is struck.", RULE);

/** An Asset or a Liability keeps its value under another item's name, and a situation keeps one item. */
function remove({ struck = [], situation, players }: Game, item: string): void {
  const items = itemsOf(sideOfItem(item) as Side);
  const following = [...items.slice(items.indexOf(item)), ...items];
  const standIn = following.find((other) => !struck.includes(other)) as string;
  for (const scene of [situation, ...players.map(({ suspended }) => suspended)])
    if (scene?.items.includes(item))
      scene.items = scene.items.length > 1 ? scene.items.filter((one) => one !== item) : [standIn];
  for (const player of players) {
    player.circled = player.circled.filter((one) => one !== item);
    for (const held of [...player.sheet.assets, ...player.sheet.liabilities])
      if (held.item === item) held.item = standIn;
  }
}

export function reword(list: List, from: string, to: string): void {
  for (const key of IDENTITY) if (list[key] === from) list[key] = to;
  for (const entry of [...list.slots, ...list.burned]) if (entry?.name === from) entry.name = to;
}

/** Dice still fly, and nothing is written. */
const silent = ({ show }: Log): Log => ({ show, note() {}, tell() {} });

/** Returns the stake, and drops a suspended situation that is about to be resumed. */
function clearScene(game: Game, log: Log): void {
  const voyager = voyagerOf(game);
  if (game.phase === "frame" && voyager.setting === "midnight") voyager.suspended = null;
  clearStake(game, silent(log));
}

export const PAUSE_MOVES: Handlers<Game, PauseMove> = {
  reframe(game, _, log) {
    const { helpers, setAside = 0, reframed } = game.situation;
    clearScene(game, log);
    // Helpers have been paid for, and so stay.
    game.situation = { ...noSituation(), helpers, setAside: setAside + 1 };
    if (reframed || game.phase !== "frame") game.situation.reframed = true;
    game.phase = "frame";
  },

  fade(game, _, log) {
    if (isSettled(game)) return void (game.situation.faded = true);
    clearScene(game, log);
    game.situation.last = false;
    handOver(game, silent(log));
  },

  strike(game, { item, struck, quiet, reworded = [] }, log) {
    const others = (game.struck ?? []).filter((other) => other !== item);
    const why = whyNotStruck(struck ? [...others, item] : [item]);
    refuseUnless(!why, why ?? "", RULE);
    game.struck = struck ? [...others, item] : others;
    if (struck) remove(game, item);
    for (const { seat, side, from, to } of reworded) {
      reword(playerAt(game, seat).sheet[side], from, to);
      if (game.situation.rolled?.entry === from) game.situation.rolled.entry = to;
    }
    if (!quiet)
      log.note(`The table ${struck ? "strikes an item from" : "restores an item to"} the lists.`);
  },
};
