import type { Looks } from "../../../rules/six-hours/cast.ts";
import { stopped } from "../../../rules/words.ts";

/** What someone wants and what they hide, where either is known. */
export function GuestLines({ looks: { want, secret } }: { looks: Partial<Looks> }) {
  const lines = [want && stopped(`Wants ${want}`), secret && stopped(`Secretly ${secret}`)];
  return want || secret ? <i dir="auto">{lines.filter(Boolean).join(" ")}</i> : null;
}
