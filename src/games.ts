import { TITLES } from "./data/titles.data.ts";

/** The one list of games that can be played here. Shared code learns of them here, and names none itself. */
export const GAMES = {
  "six-hours": { ...TITLES["six-hours"]!, world: "six-hours", designer: "katamoiran" },
  // Its sheet names no designer.
  "midnight-and-sea": { ...TITLES["midnight-and-sea"]!, world: "midnight", designer: "" },
} as const;

export type GameId = keyof typeof GAMES;

export const GAME_IDS = Object.keys(GAMES) as [GameId, ...GameId[]];

export const isGameId = (id: string): id is GameId => Object.hasOwn(GAMES, id);

/** The only game that can be set up on several devices. */
export const SHARED_SETUP_GAME: GameId = "midnight-and-sea";

/** The palettes in `styles/tokens.css`. */
export type World = (typeof GAMES)[GameId]["world"] | "sea";

/** A book's palette. One with no stage takes the palette that neither game opens in. */
export const worldOf = (book: string): World => (isGameId(book) ? GAMES[book].world : "sea");
