import { READY_MADE } from "#content/midnight-and-sea/characters.ts";
import { playOrThrow } from "#islands/demo/use-demo-desk.ts";
import type { Face } from "#rules/dice.ts";
import { NOTHING_BROUGHT, type Brought } from "#rules/midnight-and-sea/attempt.ts";
import {
  currentList,
  playerAt,
  voyagerOf,
  type Game,
  type Player,
} from "#rules/midnight-and-sea/game.ts";
import { itemsOf } from "#rules/midnight-and-sea/lists.ts";
import { newGame } from "#rules/midnight-and-sea/new-game.ts";
import { play, type Move } from "#rules/midnight-and-sea/play.ts";
import { openSlots } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { copy } from "#rules/move.ts";

/** The seats of the story that runs through the book. Osei, on Wren's left, navigates for her. */
export const [WREN, OSEI, MARROW, JUNO] = [0, 1, 2, 3];
/** The lines of Wren's Reactions. */
export const [SCARED, ANGRY, DESPERATE] = [0, 1, 4];

export const frame = (...items: string[]): Move => ({ type: "frame", items, text: "" });
export const choose = (slot: number): Move => ({ type: "choose", slot });
export const stake = (dice: number): Move => ({ type: "stake", dice });
export const roll = (faces: Face[], brought?: Partial<Brought>): Move => ({
  type: "roll",
  faces,
  ...NOTHING_BROUGHT,
  ...brought,
});

export const after = (game: Game, ...moves: Move[]): Game => playOrThrow(play, game, ...moves);

/** The same game with something written in: whatever happened between two moments of the story. */
export function edited(game: Game, change: (wren: Player, game: Game) => void): Game {
  const next = copy(game);
  change(playerAt(next, WREN), next);
  return next;
}

/** A turn in which nothing is won or burned: a blank line is tried, and given up. */
export const quietTurn = (game: Game): Move[] => [
  frame(...itemsOf(voyagerOf(game).setting).slice(0, 1)),
  choose(openSlots(currentList(game))[0] ?? 0),
  stake(1),
  { type: "give-up" },
];

export const untilWrensTurn = (game: Game): Game =>
  game.voyager === WREN ? game : untilWrensTurn(after(game, ...quietTurn(game)));

const seated = newGame(READY_MADE.slice(0, JUNO + 1).map((sheet) => ({ name: sheet.name, sheet })));
if (!seated.ok) throw new Error(`The demos' table breaks a rule: ${seated.reason}`);
export const TABLE = seated.game;

/** The Priest is feeding the Transit Docs to his Dog, and Wren runs for the rooftops. */
export const CLOCKTOWER = after(TABLE, frame("Priest", "Clocktower", "Dog"), choose(SCARED));
export const LEAP: { stake: number; faces: Face[] } = { stake: 4, faces: [4, 4, 1] };
export const FALLEN = after(CLOCKTOWER, stake(LEAP.stake), roll(LEAP.faces));

/** Her next turn, with the rooftops burned. */
export const LATER = untilWrensTurn(after(FALLEN, { type: "give-up" }));

/** Once she has bought a new way to be scared. */
export const WHISTLE = { side: "midnight", slot: SCARED, name: "whistles for the Dog" } as const;
export const BEFRIENDED = after(LATER, { type: "buy", seat: WREN, dice: 2, ...WHISTLE });

/** The same sort of trouble in the other world, where she reads the currents. */
export const SHOALS = after(
  edited(TABLE, (wren) => (wren.setting = "sea")),
  frame("Obsidian Shoals"),
  choose(5),
);

/** Once she has paid her way down to the SEA. */
export const SUNK = after(BEFRIENDED, { type: "cross", slot: ANGRY });

/** At the gate of the last train, she whistles for the Dog. */
export const GATE = after(BEFRIENDED, frame("Suit", "Transit Docs"), choose(SCARED));
