import type { GameId } from "./games.ts";

/** A path of this site, given without its leading slash, under the base path. */
export const url = (path = ""): string => import.meta.env.BASE_URL + path;

export function ruleUrl(game: string, rule: string): string {
  const [chapter, anchor] = rule.split("#");
  return url(`${game}/${chapter && `${chapter}/`}#${anchor}`);
}

export const playUrl = (game: GameId, id: string): string =>
  url(`${game}/play/?game=${encodeURIComponent(id)}`);
