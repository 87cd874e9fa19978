import { castMembers } from "#rules/six-hours/cast-members.ts";
import type { Person } from "#rules/six-hours/cast.ts";
import type { GameCore } from "#rules/six-hours/core.ts";
import { namesOf, namingOf } from "#rules/six-hours/names.ts";
import { capitalize } from "#rules/words.ts";
import { drawFrom } from "../random.ts";

const LOVER_PLACEHOLDER = /\{lover\}/i;

interface Options {
  /** Whom the line is about. */
  someone?: Person;
  /** Text that has been seen already. A line that it contains is drawn only when no other is left. */
  not?: string;
}

/** Draws a line, and puts the people already present in place of its braces. */
export function suggest(
  templates: readonly string[],
  table: GameCore,
  options: Options = {},
): string {
  const { lover, rival } = namesOf(table);
  const someone = namingOf(options.someone ?? null, "someone");
  const others = castMembers(table).filter(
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
  const canNameLover = !!table.lover && lover.name !== someone.name;
  const suitable = templates.filter(
    (template) => canNameLover || !LOVER_PLACEHOLDER.test(template),
  );
  // A list that is mostly about the Lover is used whole, or too little of it would be left.
  const filled = (suitable.length > templates.length / 2 ? suitable : templates).map(fill);
  const unseen = filled.filter((spark) => !options.not?.includes(spark));
  return drawFrom(unseen.length ? unseen : filled);
}
