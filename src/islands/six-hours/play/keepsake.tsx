import { companyOf, roleOf } from "../../../rules/six-hours/company.ts";
import { endingOf, fatesOf } from "../../../rules/six-hours/ending.ts";
import type { Game } from "../../../rules/six-hours/game.ts";
import { voices } from "../../../rules/six-hours/voice.ts";
import { unstopped } from "../../../rules/words.ts";
import type { Keepsake } from "../../common/story/Story.tsx";
import { Mask } from "../Mask.tsx";

const about = (mask: string, ...parts: string[]) =>
  [...parts, mask && `as the ${mask}`].map(unstopped).filter(Boolean).join(", ");

export function keepsakeOf(game: Game): Keepsake {
  const { hero } = game;
  const names = voices(game);
  const art = <Mask name={hero.mask} />;
  return {
    art,
    epigraph: hero.goal,
    cast: [
      { name: names.hero.Name, about: about(hero.mask, "our hero", hero.circumstance), art },
      ...companyOf(game).map((one) => ({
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
