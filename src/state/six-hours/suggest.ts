import { castMembers } from "#rules/six-hours/cast-members.ts";
import type { Person } from "#rules/six-hours/cast.ts";
import type { GameCore } from "#rules/six-hours/core.ts";
import { namesOf, namingOf } from "#rules/six-hours/names.ts";
import { capitalize } from "#rules/words.ts";
import { drawFrom } from "../random.ts";

/** The word for each placeholder. One that has no word names somebody who is not there. */
export type Words = Partial<Record<string, string>>;

/** The cast's names. `someone` is never also the Lover, the Rival or the other guest of a sentence. */
export function wordsFor(core: GameCore, someone?: Person): Words {
  const { lover, rival } = namesOf(core);
  const { name, they, them, their } = namingOf(someone ?? null, "");
  const others = castMembers(core).filter((one) => one.guest !== undefined && one.name !== name);
  return {
    ...(someone && { someone: name, they, them, their }),
    ...(core.lover && lover.name !== name && { lover: lover.name }),
    ...(rival.name !== name && { rival: rival.name }),
    ...(others.length > 0 && { other: drawFrom(others).name }),
  };
}

const PLACEHOLDER = /\{(\w+)\}/g;

export const canFill = (template: string, words: Words): boolean =>
  [...template.matchAll(PLACEHOLDER)].every(([, key = ""]) => words[key.toLowerCase()]);

/** A placeholder with a capital, such as {Rival}, gives its word a capital. */
export const fill = (template: string, words: Words): string =>
  template.replace(PLACEHOLDER, (_, key: string) => {
    const word = words[key.toLowerCase()] ?? "";
    return key === key.toLowerCase() ? word : capitalize(word);
  });

/** A suggestion for one of the player's fields. One that is found in `not` is drawn only if no other is left. */
export function suggest(templates: readonly string[], core: GameCore, not = ""): string {
  const words = { other: "the host", ...wordsFor(core) };
  const filled = templates.filter((one) => canFill(one, words)).map((one) => fill(one, words));
  const others = filled.filter((one) => !not.includes(one));
  return drawFrom(others.length ? others : filled.length ? filled : [""]);
}
