import type { GameId } from "../games.ts";
import { namesUnder, read } from "../state/storage.ts";
import { SHELF } from "./keys.ts";

export interface Recent {
  id: string;
  title: string;
  updated: string;
}

/** One game's saves, latest first, judged by their labels alone so that any page can list them. */
export const recentGames = (game: GameId): Recent[] =>
  namesUnder(SHELF)
    .flatMap((id) => {
      try {
        const { kind, title, updated } = JSON.parse(read(SHELF + id) ?? "") as Record<
          string,
          unknown
        >;
        return kind === game && typeof title === "string" && typeof updated === "string"
          ? [{ id, title, updated }]
          : [];
      } catch {
        // The saved games page lists and explains what cannot be read.
        return [];
      }
    })
    .sort((a, b) => Date.parse(b.updated) - Date.parse(a.updated));
