import type { GuestDetails } from "#rules/six-hours/cast.ts";
import { withFullStop } from "#rules/words.ts";

/** What someone wants and what they hide, where either is known. */
export function WantAndSecret({ details: { want, secret } }: { details: Partial<GuestDetails> }) {
  const lines = [
    want && withFullStop(`Wants ${want}`),
    secret && withFullStop(`Secretly ${secret}`),
  ];
  return want || secret ? <i dir="auto">{lines.filter(Boolean).join(" ")}</i> : null;
}
