import { sum } from "../dice.ts";
import { refuseUnless } from "../move.ts";
import type { Attempt, Brought, Rolled } from "./attempt.ts";
import type { Sheet } from "./sheet/sheet.ts";
import type { Switches } from "./switches.ts";
import type { Aim, Side } from "./tables.ts";
import type { Drawn, Interlude, PastSituation, Question } from "./telling.ts";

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

/** Why a game ended. */
export const ENDINGS = ["kitty", "last-dice", "nobody", "agreed", "last-round"] as const;
export type Ending = (typeof ENDINGS)[number];

export interface FramedSituation {
  items: string[];
  text: string;
  aim?: Aim;
  /** The question that the Navigator was asked. */
  question?: Question;
}

export interface Player {
  name: string;
  sheet: Sheet;
  setting: Side;
  /** What this player has circled as Navigator. */
  circled: string[];
  suspended: FramedSituation | null;
}

export interface Helper {
  seat: number;
  role: "asset" | "liability";
  value: number;
}

export interface Situation extends FramedSituation {
  /** The slot being rolled. */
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
  /** What is on the Navigator's board while they set the scene. */
  drawn?: Drawn;
  /** The Assets and Liabilities offered for the coming roll. */
  offered?: Brought;
  /** The last roll, until the next attempt begins. */
  rolled?: Rolled;
  /** Somebody has called a slip, and the Voyager has yet to pay for it. */
  slipCalled?: boolean;
  /** The pools that the receivers have named for the Audience's dice. */
  awardsTo?: { navigator?: Side; voyager?: Side };
  /** How often the table has asked for this scene to be set again. */
  setAside?: number;
  /** One of those scenes had been framed, so the next earns no die for a circled item. */
  reframed?: boolean;
  /** The dice have settled it, and the table does not want the rest told. */
  faded?: boolean;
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
  /** What is to be told before the next decision is shown. They hold up no move. */
  interludes?: Interlude[];
  /** The situations played so far. A released save has none from before it was opened. */
  past?: PastSituation[];
  /** List items that the table never wants suggested. */
  struck?: string[];
  /** What the kitty began with, on a shorter night. */
  shortKitty?: number;
  /** The seat that began the last round. The game ends when the turn would come back to it. */
  lastRoundFrom?: number;
  /** The table has stopped for the night, and means to go on another time. */
  adjourned?: boolean;
  /** A game that release 1 or 2 ended has none. */
  ending?: Ending;
}

/** Copies a situation's framing, and nothing else. */
export const framingOf = ({ items, text, aim, question }: FramedSituation): FramedSituation => ({
  items,
  text,
  ...(aim && { aim }),
  ...(question && { question: { id: question.id, text: question.text } }),
});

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
  refuseUnless(player, "Nobody sits there.", "setup#first-voyager");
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

/** The id of the part of the story that the game is in. */
export const partOf = (game: Game): string =>
  game.phase === "epilogue" || game.phase === "ended" ? "epilogue" : `situation-${game.turn}`;

/** The heading of a part. An unknown id, from a file edited by hand, is shown as it is. */
export const headingOf = (part: string): string =>
  part === "epilogue" ? "Epilogue" : part.replace(/^situation-(\d+)$/, "Situation $1");
