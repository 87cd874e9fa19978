import { getCollection } from "astro:content";
import { BOOKS, type Book } from "#data/books.data.ts";
import { isGameId, type GameId } from "#games.ts";
import { url } from "#site.ts";

const ORIGINALS = import.meta.glob<string>("/content/originals/*.md", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The designer's own wording, if the site's owner has added it. */
export const originalOf = (book: string): string | undefined =>
  ORIGINALS[`/content/originals/${book}.md`];

/** The book that a page belongs to, if any. */
export const bookAt = ({ pathname }: URL): Book | undefined =>
  BOOKS.find(({ id }) => pathname.startsWith(url(`${id}/`)));

export function bookOf(page: URL): Book {
  const book = bookAt(page);
  if (!book) throw new Error(`${page.pathname} uses a tag that belongs in a game's chapter.`);
  return book;
}

/** The game of a page that needs a stage. */
export function gameOf(page: URL): GameId {
  const { id } = bookOf(page);
  if (!isGameId(id)) throw new Error(`${page.pathname} needs a game that can be played here.`);
  return id;
}

/** A book's chapters in teaching order. Its opening, whose id is the book's, comes first if it has one. */
export const chaptersOf = async (book: string) =>
  (await getCollection("chapters", ({ id }) => id.split("/")[0] === book)).sort(
    (a, b) => Number(b.id === book) - Number(a.id === book) || a.data.order - b.data.order,
  );

/** The chapters after the opening, the first of which is chapter 1. */
export const numberedChaptersOf = async (book: string) =>
  (await chaptersOf(book)).filter(({ id }) => id !== book);
