export const GAME_IDS = ["six-hours", "midnight-and-sea"] as const;
export type GameId = (typeof GAME_IDS)[number];

export const GAME_NAMES: Record<GameId, string> = {
  "six-hours": "Six Hours to Midnight",
  "midnight-and-sea": "Midnight and SEA",
};

/** A path of this site, given without its leading slash, under the base path. */
export const url = (path = ""): string => import.meta.env.BASE_URL + path;

export function ruleUrl(game: GameId, rule: string): string {
  const [chapter, anchor] = rule.split("#");
  return url(`${game}/${chapter && `${chapter}/`}#${anchor}`);
}

export const playUrl = (game: GameId, id: string): string =>
  url(`${game}/play/?game=${encodeURIComponent(id)}`);
