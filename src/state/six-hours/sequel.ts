import { castMembers } from "#rules/six-hours/cast-members.ts";
import type { Guest, Hero } from "#rules/six-hours/cast.ts";
import { newGame, type Game } from "#rules/six-hours/game.ts";
import { outcomesWon } from "#rules/six-hours/moves/gift.ts";
import { detailsOf } from "#rules/six-hours/moves/guests.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { readSave } from "#saves/storage/saved-games.ts";
import { sixHoursFormat } from "./format.ts";
import { randomHero } from "./random-hero.ts";
import { drawGuest } from "./sparks/guests.ts";

export interface Sequel {
  game: Game;
  /** The name of the last evening's hero, if they died and this one is new. */
  succeeds?: string;
}

/**
 * The start of another ball, a year after one that has ended. It is a new game in every rule: only
 * people and open questions carry over. The hero has no goal yet, and `newcomer` stands in for a
 * dead one. A Lover who chose the hero is still the Lover. The other survivors, the old Rival among
 * them, are guests.
 */
export function sequelTo(last: Game, newcomer: Hero): Sequel {
  const [heroLives, , , loverLives, , , chosen] = outcomesWon(last);
  const hero = { ...(heroLives ? last.hero : newcomer), goal: "" };
  const lover = heroLives && loverLives && chosen ? last.lover : null;
  const guests = castMembers(last)
    .filter(({ isLover }) => !isLover || (loverLives && !lover))
    .filter(({ name }) => name !== hero.name)
    .map((one): Guest => ({
      name: one.name,
      pronouns: one.pronouns,
      ...detailsOf(one),
      // Last year's wants were for last year's night.
      want: "",
      lover: !!heroLives && !!one.lover,
    }));
  const game = {
    ...newGame(hero, lover, last.switches),
    guests,
    threads: last.threads ?? [],
    year: (last.year ?? 0) + 1,
  };
  return { game, succeeds: heroLives ? undefined : namesOf(last).hero.Name };
}

/** The sequel to a saved game. Null if that cannot be read, or has not ended. */
export async function loadSequel(id: string): Promise<Sequel | null> {
  const stored = await readSave(id, [sixHoursFormat]).catch(() => null);
  const last = stored?.ok ? stored.save.game : null;
  if (last?.phase !== "ended") return null;
  // A guest is drawn with a name and a mask that nobody at the last ball had.
  const { name, pronouns, mask } = drawGuest(last);
  return sequelTo(last, { ...randomHero(), name, pronouns, mask });
}
