import { getCollection } from "astro:content";
import { BOOKS, type Book } from "#data/books.data.ts";
import { GAME_IDS, type GameId } from "#games.ts";
import { url } from "#site.ts";
import { inOrder } from "./chapter-order.ts";

const ORIGINALS = import.meta.glob<string>("/content/originals/*.md", {
  query: "?raw",
  import: "default",
  eager: true,
});

for (const file of Object.keys(ORIGINALS))
  if (!GAME_IDS.some((game) => file.endsWith(`/${game}.md`)))
    throw new Error(
      `${file.slice(1)} is named after no game. Call it ${GAME_IDS.map((game) => `${game}.md`).join(" or ")}.`,
    );

/** The designer's own wording, if the site's owner has added it. */
export const originalOf = (game: GameId): string | undefined =>
  ORIGINALS[`/content/originals/${game}.md`];

export const gameAt = ({ pathname }: URL): GameId | undefined =>
  GAME_IDS.find((game) => pathname.startsWith(url(`${game}/`)));

export function gameOf(page: URL): GameId {
  const game = gameAt(page);
  if (!game)
    throw new Error(`${page.pathname} uses a tag that belongs in one of the games' chapters.`);
  return game;
}

/** A game's chapters in teaching order. */
export const chaptersOf = async (game: GameId) =>
  inOrder(await getCollection("chapters", ({ id }) => id.split("/")[0] === game));

/** The routes of both books' chapters. A book's opening is at its root, and has no `chapter`. */
export const chapterRoutes = async () =>
  (await getCollection("chapters")).map((entry) => {
    const [game, chapter] = entry.id.split("/");
    return { params: { game, chapter }, props: { entry } };
  });

export const bookOf = (id: string): Book => BOOKS.find((book) => book.id === id)!;

export const rulingsOf = (game: string) => bookOf(game).rulings;

export const glossaryOf = (game: string) => bookOf(game).glossary;

/** The MDX file behind a chapter's address, for error messages. */
export const sourceOf = ({ pathname }: URL): string => {
  const path = pathname.slice(url().length, -1);
  return `content/${path.includes("/") ? path : `${path}/index`}.mdx`;
};
