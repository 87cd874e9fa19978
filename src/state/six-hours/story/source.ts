import { lookUp } from "#rules/dice.ts";
import { castMembers, rivalIn } from "#rules/six-hours/cast-members.ts";
import type { Cast } from "#rules/six-hours/cast.ts";
import { endingOf, fatesOf } from "#rules/six-hours/ending.ts";
import { headingOf, type Game } from "#rules/six-hours/game.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { EVENTS } from "#rules/six-hours/tables.ts";
import { withoutFullStop } from "#rules/words.ts";
import type { Save } from "#saves/save.ts";
import type { StorySource } from "#saves/story/source.ts";
import { eventOf, firstEventIn } from "./entries.ts";
import { OUTCOME_LABELS } from "./labels.ts";
import type { MaskedRecord } from "./people.ts";
import { leadLabelOf, withPresentPronouns } from "./questions.ts";
import { recordsOf } from "./records.ts";

const MOST_ON_COVER = 6;

/**
 * The Lover, then the others by name. The Rival is shown as any guest is, unless the unmasking was
 * their first appearance: a reader who had not met them by midnight would guess.
 */
const coverCast = (game: Game, records: MaskedRecord[]) =>
  castMembers(game)
    .filter(
      ({ isLover, isRival, name }) =>
        isLover || !isRival || records.filter((one) => one.name === name).length > 1,
    )
    .sort((a, b) => Number(b.isLover) - Number(a.isLover) || a.name.localeCompare(b.name))
    .slice(0, MOST_ON_COVER);

function outcomesOf(game: Game, person: keyof Cast): string[] {
  const { hero, rival } = namesOf(game);
  const choices = [
    `Chooses ${hero.name}`,
    game.rival?.isLover ? "Chooses the scheme" : `Chooses ${rival.name}`,
  ];
  return fatesOf(game)
    .filter(({ whose }) => whose === person)
    .flatMap(({ outcome, won }) => (OUTCOME_LABELS[outcome] ?? choices)[won ? 0 : 1] ?? []);
}

/** The hero, the Lover and the Rival, or two of them if the Lover is the Rival. */
function fatesIn(game: Game) {
  const names = namesOf(game);
  const fateOf = (id: keyof Cast, mask = "", role?: string) => ({
    id,
    name: names[id].Name,
    mask: mask || (id === "hero" ? "" : names[id].name),
    outcomes: [...(role && role !== names[id].Name ? [role] : []), ...outcomesOf(game, id)],
  });
  const hero = fateOf("hero", game.hero.mask);
  const rival = fateOf("rival", rivalIn(game)?.mask, "The Rival");
  if (!game.rival?.isLover) return [hero, fateOf("lover", game.lover?.mask, "The Lover"), rival];
  const both = fateOf("lover", game.lover?.mask, "The Lover and the Rival");
  return [
    hero,
    { ...both, also: rival.id, outcomes: [...both.outcomes, ...outcomesOf(game, "rival")] },
  ];
}

/** An evening as a story. `draw` gives the picture of a mask. */
export function storySource<Art>(save: Save<Game>, draw: (mask: string) => Art): StorySource<Art> {
  const { game, journal } = save;
  const records = recordsOf(save);
  return {
    cover: {
      art: draw(game.hero.mask),
      epigraph: withoutFullStop(game.hero.goal),
      cast: coverCast(game, [...records.values()].flat()).map(
        ({ name, mask, station, isLover }) => ({
          id: name,
          name,
          about: isLover && game.lover?.name.trim() ? "the Lover" : station,
          art: draw(mask || name),
        }),
      ),
    },
    headingOf({ id, entries }) {
      const event = id.startsWith("hour-") ? eventOf(entries) : undefined;
      return {
        label: headingOf(id),
        ...(event && { title: `Someone ${lookUp(EVENTS, event)}`, dice: [event] }),
        opensAt: firstEventIn(entries)?.id,
      };
    },
    wordingOf: (question) => withPresentPronouns(game, question),
    leadLabelOf,
    recordsOf: ({ id }) =>
      (records.get(id) ?? []).map(({ art, ...record }) => ({
        ...record,
        art: art === undefined ? art : draw(art),
      })),
    ...(game.phase === "ended" && {
      ending: {
        verdict: endingOf(game).victory ? "The Rival is beaten" : "The Rival wins",
        lines: journal.findLast(({ move }) => move?.type === "end")?.lines,
        fates: fatesIn(game).map(({ mask, ...fate }) => ({ ...fate, art: draw(mask) })),
      },
    }),
  };
}
