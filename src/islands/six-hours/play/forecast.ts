import type { Game } from "#rules/six-hours/game.ts";
import { giftOdds } from "#rules/six-hours/gift-odds.ts";
import { rivalEarns } from "#rules/six-hours/moves/clock.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { percent } from "#rules/words.ts";

/**
 * How the reserves compare as an hour ends. The hours to come are left out on both sides: counting
 * only the Rival's would call a young evening hopeless.
 */
export function forecastOf(game: Game): string {
  const { name } = namesOf(game).rival;
  const { stopsRival } = giftOdds(game.reserve, game.rivalReserve, rivalEarns(game), game.switches);
  if (stopsRival === 0) return `You need more dice in your reserve to stop ${name} at midnight.`;
  if (percent(stopsRival) === percent(1)) return `If the Gift opened now, you could stop ${name}.`;
  return `If the Gift opened now, your chance to stop ${name} would be ${percent(stopsRival)}.`;
}
