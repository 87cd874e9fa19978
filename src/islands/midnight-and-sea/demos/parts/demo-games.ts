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
import { CAST } from "./cast.ts";

/** The seats of the story that runs through the book. Osei, on Wren's left, navigates for her. */
export const [WREN, OSEI, MARROW, JUNO] = [0, 1, 2, 3];
/** The slots of Wren's Reactions. */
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

/** A copy of the game, changed directly and not by a move. */
export function edited(game: Game, change: (wren: Player, game: Game) => void): Game {
  const next = copy(game);
  change(playerAt(next, WREN), next);
  return next;
}

/** A turn in which nothing is won or burned: an empty slot is chosen, and the Voyager gives up. */
export const quietTurn = (game: Game): Move[] => [
  frame(...itemsOf(voyagerOf(game).setting).slice(0, 1)),
  choose(openSlots(currentList(game))[0] ?? 0),
  stake(1),
  { type: "give-up" },
];

export const untilWrensTurn = (game: Game): Game =>
  game.voyager === WREN ? game : untilWrensTurn(after(game, ...quietTurn(game)));

const seated = newGame(CAST.map((sheet) => ({ name: sheet.name, sheet })));
if (!seated.ok) throw new Error(`The demos' table breaks a rule: ${seated.reason}`);
export const NEW_GAME = seated.game;

/** The Priest is feeding the Transit Docs to his Dog, and Wren runs for the rooftops. */
export const CLOCKTOWER = after(NEW_GAME, frame("Priest", "Clocktower", "Dog"), choose(SCARED));
export const LEAP: { stake: number; faces: Face[] } = { stake: 4, faces: [4, 4, 1] };
export const FAILED_LEAP = after(CLOCKTOWER, stake(LEAP.stake), roll(LEAP.faces));

/** Her next turn, with the rooftops burned. */
export const NEXT_TURN = untilWrensTurn(after(FAILED_LEAP, { type: "give-up" }));

/** After she has bought a new entry for the burned slot. */
export const WHISTLE = { side: "midnight", slot: SCARED, name: "whistles for the Dog" } as const;
export const AFTER_BUYING = after(NEXT_TURN, { type: "buy", seat: WREN, dice: 2, ...WHISTLE });

/** A situation at SEA, with her Action chosen. */
export const SHOALS = after(
  edited(NEW_GAME, (wren) => (wren.setting = "sea")),
  frame("Obsidian Shoals"),
  choose(5),
);

/** After she has crossed to the SEA by choice. */
export const AT_SEA = after(AFTER_BUYING, { type: "cross", slot: ANGRY });

/** At the gate of the last train, she whistles for the Dog. */
export const GATE = after(AFTER_BUYING, frame("Suit", "Transit Docs"), choose(SCARED));
