import type { IllustratedCover } from "#islands/story/StoryView.tsx";
import { castMembers, roleOf } from "#rules/six-hours/cast-members.ts";
import { endingOf, fatesOf } from "#rules/six-hours/ending.ts";
import type { Game } from "#rules/six-hours/game.ts";
import { namesOf } from "#rules/six-hours/names.ts";
import { withoutFullStop } from "#rules/words.ts";
import { Mask } from "../character/Mask.tsx";

const about = (mask: string, ...parts: string[]) =>
  [...parts, mask && `as the ${mask}`].map(withoutFullStop).filter(Boolean).join(", ");

export function coverOf(game: Game): IllustratedCover {
  const { hero } = game;
  const names = namesOf(game);
  const art = <Mask name={hero.mask} />;
  return {
    art,
    epigraph: hero.goal,
    cast: [
      { name: names.hero.Name, about: about(hero.mask, "our hero", hero.circumstance), art },
      ...castMembers(game).map((one) => ({
        name: one.name,
        about: about(one.mask, roleOf(one), one.station) || "a guest",
        art: <Mask name={one.mask || one.name} />,
      })),
    ],
    ...(game.phase === "ended" && {
      ending: {
        verdict: endingOf(game).verdict,
        fates: fatesOf(game).map(({ whose, text, words, won }) => ({
          who: names[whose].Name,
          fate: words ? `${text}: ${words}` : text,
          won,
        })),
      },
    }),
  };
}
