export const GAMES = "game:";
/** As long as GAMES, so that deleting and restoring work even when storage is full. */
export const BIN = "gone:";
