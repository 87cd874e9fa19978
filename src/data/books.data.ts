import { GAME_IDS } from "../games.ts";
import { readBook, type Book } from "./book.ts";
import { bookFolders } from "./folders.ts";

export type { Book, Ruling } from "./book.ts";

/** Every book: the games that can be played here, then the others by their folders' names. */
export const BOOKS: Book[] = [...new Set([...GAME_IDS, ...bookFolders()])].map(readBook);
