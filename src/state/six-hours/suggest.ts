import { castMembers } from "#rules/six-hours/cast-members.ts";
import type { Person } from "#rules/six-hours/cast.ts";
import type { GameCore } from "#rules/six-hours/core.ts";
import { namesOf, namingOf } from "#rules/six-hours/names.ts";
import { capitalize } from "#rules/words.ts";
import { drawFrom } from "../random.ts";

interface Options {
  /** Whom the line is about. */
  someone?: Person;
  /** Text that has been seen already. A line that it contains is drawn only when no other is left. */
  not?: string;
}

/** Draws a line, and puts the people already present in place of its braces. */
export function suggest(lines: readonly string[], table: GameCore, options: Options = {}): string {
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
  // A line that is a sentence has capitals; one that follows "I want to" or "but" has none.
  const fill = (line: string) =>
    line.replace(/\{(\w+)\}/g, (braces, key: string, at: number) => {
      const capitals = /[.?!”]$/.test(line);
      const word = words[key] ?? braces;
      return capitals && /(^|[.?!] |“)$/.test(line.slice(0, at)) ? capitalize(word) : word;
    });
  const loverIsFree = !!table.lover && lover.name !== someone.name;
  const apt = lines.filter((line) => loverIsFree || !line.includes("{lover}"));
  const filled = (apt.length > lines.length / 2 ? apt : lines).map(fill);
  const fresh = filled.filter((line) => !options.not?.includes(line));
  return drawFrom(fresh.length ? fresh : filled);
}
