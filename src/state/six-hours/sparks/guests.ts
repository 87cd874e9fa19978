import { DOMINOES, NAMES, STATIONS } from "#data/six-hours/people.data.ts";
import { SECRETS, WANTS, type Motives } from "#data/six-hours/questions.data.ts";
import { castMembers } from "#rules/six-hours/cast-members.ts";
import type { Guest, GuestDetails, Person } from "#rules/six-hours/cast.ts";
import type { GameCore } from "#rules/six-hours/core.ts";
import { HERO_TRAITS } from "#rules/six-hours/tables.ts";
import { drawFrom } from "../../random.ts";
import { $asked, drawFreshest } from "./recent.ts";

export type Someone = Person & GuestDetails;

/** Someone new, who shares nothing with anyone in the cast until a list runs out. */
export function drawGuest(core: GameCore): Guest {
  const cast: Partial<Someone>[] = [core.hero, ...castMembers(core)];
  const isFree = (key: keyof Someone, text: string) => !cast.some((one) => one[key] === text);
  const orElse = <T>(free: T[], all: T[]) => (free.length ? free : all);
  const unused = (key: keyof Someone, list: readonly string[]) =>
    list.filter((text) => isFree(key, text));
  function motive(key: "want" | "secret", motives: Motives): string {
    const all = Object.entries(motives);
    const free = all.filter(([, { text }]) => isFree(key, text));
    return drawFreshest(orElse(free, all), ([id]) => id, $asked.get())[1].text;
  }
  const names = NAMES.filter(({ name }) => isFree("name", name));
  return {
    ...drawFrom(orElse(names, NAMES)),
    mask: drawFrom(
      orElse(unused("mask", HERO_TRAITS.mask), orElse(unused("mask", DOMINOES), DOMINOES)),
    ),
    station: drawFrom(orElse(unused("station", STATIONS), STATIONS)),
    want: motive("want", WANTS),
    secret: motive("secret", SECRETS),
    lover: false,
  };
}
