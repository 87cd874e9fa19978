export const SHELF = "game:";
/** As long as SHELF, so that deleting and restoring work even when storage is full. */
export const BIN = "gone:";
