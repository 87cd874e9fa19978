import { isWhole, sum } from "../dice.ts";
import { attempt, must, type Played } from "../move.ts";
import { listed, nDice } from "../words.ts";
import { whyNotStruck } from "./agreements.ts";
import type { Attempt, Brought } from "./attempt.ts";
import { missingFrom } from "./readiness.ts";
import { asStarting, withPools } from "./starting.ts";
import type { Rolled } from "./happenings.ts";
import type { Sheet } from "./sheet.ts";
import { USUAL_SWITCHES, type Switches } from "./switches.ts";
import { FEWEST_PLAYERS, KITTY_PER_PLAYER, MOST_PLAYERS, type Side } from "./tables.ts";
import { areItems, areSeats } from "./move-shapes.ts";

export const PHASES = [
  "frame",
  "choose",
  "stake",
  "roll",
  "divide",
  "reward",
  "failed",
  "penalty",
  "audience",
  "epilogue",
  "ended",
] as const;
export type Phase = (typeof PHASES)[number];

export interface Scene {
  items: string[];
  text: string;
}

export interface Player {
  name: string;
  sheet: Sheet;
  setting: Side;
  /** What this player has circled as Navigator. */
  circled: string[];
  suspended: Scene | null;
}

export interface Helper {
  seat: number;
  role: "asset" | "liability";
  value: number;
}

export interface Situation extends Scene {
  /** The line being rolled. */
  slot: number;
  stake: number;
  helpers: Helper[];
  /** The stake took the kitty's last die. */
  last: boolean;
  /** An entry has just burned, and its related entry is not yet written. */
  mayRelate: boolean;
  /** Winnings that their owners have still to divide. */
  shares: { seat: number; dice: number }[];
  assetValue: number;
  /** The Assets and Liabilities laid out for the coming roll. */
  offered?: Brought;
  /** The dice on the table, until the next attempt begins. */
  rolled?: Rolled;
  /** Somebody has called a slip, and the Voyager has yet to pay for it. */
  slipCalled?: boolean;
  /** The pools that the receivers have named for the Audience's dice. */
  awardsTo?: { navigator?: Side; voyager?: Side };
}

export interface Game {
  switches: Switches;
  /** In seat order, clockwise: each player's left-hand neighbour comes next. */
  players: Player[];
  kitty: number;
  voyager: number;
  turn: number;
  phase: Phase;
  /** Empty between situations. */
  situation: Situation;
  /** The seats still to give an award or an epilogue. */
  waiting: number[];
  /** List items that the table never wants suggested. */
  struck?: string[];
}

export const noSituation = (): Situation => ({
  items: [],
  text: "",
  slot: 0,
  stake: 0,
  helpers: [],
  last: false,
  mayRelate: false,
  shares: [],
  assetValue: 0,
});

export function playerAt(game: Game, seat: number): Player {
  const player = game.players[seat];
  must(player, "Nobody sits there.", "setup#first-voyager");
  return player;
}

export const navigatorSeat = (game: Game): number => (game.voyager + 1) % game.players.length;
export const voyagerOf = (game: Game): Player => playerAt(game, game.voyager);
export const navigatorOf = (game: Game): Player => playerAt(game, navigatorSeat(game));

/** The Voyager's list for the setting that they are in. */
export const currentList = (game: Game) => voyagerOf(game).sheet[voyagerOf(game).setting];

export function attemptOf(game: Game): Attempt {
  const { sheet, setting } = voyagerOf(game);
  const { slot, stake, helpers } = game.situation;
  const helperDice = sum(helpers.map(({ role, value }) => (role === "asset" ? value : 0)));
  return { sheet, side: setting, slot, stake, kitty: game.kitty, helperDice };
}

/** The heading under which this moment belongs in the story. */
export const partOf = (game: Game): string =>
  game.phase === "epilogue" || game.phase === "ended" ? "Epilogue" : `Situation ${game.turn}`;

export interface Seat {
  name: string;
  sheet: Sheet;
}

export function newGame(
  seats: Seat[],
  voyager = 0,
  switches: Switches = USUAL_SWITCHES,
  struck: readonly string[] = [],
): Played<Game> {
  if (!areSeats(seats))
    return { ok: false, reason: "Each seat needs a name and a whole sheet.", rule: "setup#kitty" };
  if (!switches || !areItems(struck))
    return {
      ok: false,
      reason: "The switches must be an object, and the struck items a list of names.",
      rule: "setup#kitty",
    };
  const start: Game = {
    switches,
    players: seats.map(({ name, sheet }) => ({
      name: name.trim() || sheet.name.trim(),
      sheet: withPools(asStarting(sheet), switches.twelveInAll),
      setting: "midnight",
      circled: [],
      suspended: null,
    })),
    kitty: seats.length * KITTY_PER_PLAYER,
    voyager,
    turn: 1,
    phase: "frame",
    situation: noSituation(),
    waiting: [],
    ...(struck.length ? { struck: [...struck] } : {}),
  };
  return attempt(start, (game, log) => {
    must(
      isWhole(seats.length, FEWEST_PLAYERS, MOST_PLAYERS),
      `A table seats ${FEWEST_PLAYERS} to ${MOST_PLAYERS} players.`,
      "setup#kitty",
    );
    must(isWhole(voyager, 0, seats.length - 1), "Nobody sits there.", "setup#first-voyager");
    const why = whyNotStruck(struck);
    must(!why, why ?? "", "situations#lists");
    game.players.forEach(({ name, sheet }, seat) => {
      const [missing] = missingFrom(sheet, switches.twelveInAll);
      must(!missing, `The sheet in seat ${seat + 1} is not ready. ${missing}`, "setup#entries");
      must(
        game.players.findIndex((other) => other.name === name) === seat,
        `Two seats are called ${name}. Give each its own name.`,
        "setup#first-voyager",
      );
    });
    log.tell(`It is Midnight for ${listed(game.players.map(({ sheet }) => sheet.name))}.`);
    log.note(`The kitty holds ${nDice(game.kitty)}. ${voyagerOf(game).name} is the first Voyager.`);
  });
}
