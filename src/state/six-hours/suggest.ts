import type { Person } from "../../rules/six-hours/cast.ts";
import { companyOf } from "../../rules/six-hours/company.ts";
import type { Table } from "../../rules/six-hours/table.ts";
import { voiceOf, voices } from "../../rules/six-hours/voice.ts";
import { capital } from "../../rules/words.ts";
import { drawFrom } from "../random.ts";

interface Options {
  /** Whom the line is about. */
  someone?: Person;
  /** What was suggested last, so that asking again brings something else. */
  not?: string;
}

/** Draws a line, and puts the people already present in place of its braces. */
export function suggest(lines: readonly string[], table: Table, options: Options = {}): string {
  const { lover, rival } = voices(table);
  const someone = voiceOf(options.someone ?? null, "someone");
  const others = companyOf(table).filter(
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
  const fill = (line: string) =>
    line.replace(/(^|[.?!] |“)?\{(\w+)\}/g, (braces, opening: string | undefined, key: string) => {
      const word = words[key] ?? braces;
      return opening === undefined ? word : opening + capital(word);
    });
  const loverIsFree = !!table.lover && lover.name !== someone.name;
  const apt = lines.filter((line) => loverIsFree || !line.includes("{lover}"));
  const filled = (apt.length > lines.length / 2 ? apt : lines).map(fill);
  const fresh = filled.filter((line) => line !== options.not);
  return drawFrom(fresh.length ? fresh : filled);
}
