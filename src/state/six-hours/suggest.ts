import { castMembers } from "#rules/six-hours/cast-members.ts";
import type { Person } from "#rules/six-hours/cast.ts";
import type { GameCore } from "#rules/six-hours/core.ts";
import { namesOf, namingOf } from "#rules/six-hours/names.ts";
import { capitalize } from "#rules/words.ts";
import { drawFrom } from "../random.ts";

const LOVER_PLACEHOLDER = /\{lover\}/i;

interface Options {
  /** Fills {someone}, {them} and {their}. */
  someone?: Person;
  /**
   * Text that the player has already seen. A spark found in it is drawn only when no other is
   * left.
   */
  not?: string;
}

/** Draws a template at random, and fills its placeholders from the cast. */
export function suggest(
  templates: readonly string[],
  core: GameCore,
  options: Options = {},
): string {
  const { lover, rival } = namesOf(core);
  const someone = namingOf(options.someone ?? null, "someone");
  const others = castMembers(core).filter(
    ({ name, isLover, isRival }) => name !== someone.name && !isLover && !isRival,
  );
  const words: Record<string, string> = {
    someone: someone.name,
    them: someone.them,
    their: someone.their,
    other: others.length ? drawFrom(others).name : "the host",
    lover: lover.name,
    rival: rival.name,
  };
  // A placeholder with a capital, such as {Other}, gives its word a capital.
  for (const [key, word] of Object.entries(words)) words[capitalize(key)] = capitalize(word);
  const fill = (template: string) =>
    template.replace(/\{(\w+)\}/g, (placeholder, key: string) => words[key] ?? placeholder);
  const canNameLover = !!core.lover && lover.name !== someone.name;
  const suitable = templates.filter(
    (template) => canNameLover || !LOVER_PLACEHOLDER.test(template),
  );
  // A list that is mostly about the Lover is used whole, or too little of it would be left.
  const filled = (suitable.length > templates.length / 2 ? suitable : templates).map(fill);
  const unseen = filled.filter((spark) => !options.not?.includes(spark));
  return drawFrom(unseen.length ? unseen : filled);
}
