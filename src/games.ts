/** The one list of games. Shared code learns of them here, and names none itself. */
export const GAMES = {
  "six-hours": {
    name: "Six Hours to Midnight",
    shortName: "Six Hours",
    world: "six-hours",
    designer: "katamoiran",
  },
  "midnight-and-sea": {
    name: "Midnight and SEA",
    shortName: "Midnight and SEA",
    world: "midnight",
    /** Its sheet names none. */
    designer: "",
  },
} as const;

export type GameId = keyof typeof GAMES;

export const GAME_IDS = Object.keys(GAMES) as [GameId, ...GameId[]];

export const isGameId = (id: string): id is GameId => Object.hasOwn(GAMES, id);

/** The only game that can be set up on several devices. */
export const SHARED_SETUP_GAME: GameId = "midnight-and-sea";

/** The palettes in `styles/tokens.css`. */
export type World = (typeof GAMES)[GameId]["world"] | "sea";
