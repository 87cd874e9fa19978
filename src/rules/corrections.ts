import { isWhole, type Face } from "./dice.ts";
import { refuseUnless, type Log, type Rule } from "./move.ts";
import { parseDice, toPlain } from "./parse-dice.ts";
import type { Switch } from "./switches.ts";

/** Something on the sheet that the players may overwrite, read and written as text. */
export interface Field {
  label: string;
  value: string;
  options?: readonly string[];
  hint?: string;
  multiline?: boolean;
  write(text: string): void;
}

/**
 * Fields under their headings. A heading and a label together name a field in the public
 * `correct` move, so neither may be reworded.
 */
export type Fields = Record<string, Field[]>;

export interface Correction {
  type: "correct";
  group: string;
  label: string;
  value: string;
}

/** Both books explain corrections at this anchor of their opening page. */
export const BY_HAND: Rule = "#by-hand";

export const textField = <K extends string>(
  label: string,
  owner: Partial<Record<K, string>>,
  key: K,
): Field => ({
  label,
  value: owner[key] ?? "",
  write(text) {
    if (text.trim() || key in owner) owner[key] = text.trim();
  },
});

export function wholeNumber(text: string, least: number, most: number): number {
  const plain = toPlain(text).replace("−", "-").trim();
  const value = /^-?\d+$/.test(plain) ? Number(plain) : NaN;
  refuseUnless(
    isWhole(value, least, most),
    `“${text}” is not a whole number from ${least} to ${most}.`,
    BY_HAND,
  );
  return value;
}

export const numberField = <K extends string>(
  label: string,
  owner: Record<K, number>,
  key: K,
  least = 0,
  most = 999,
): Field => ({
  label,
  value: String(owner[key]),
  write: (text) => (owner[key] = wholeNumber(text, least, most)),
});

export const diceField = (label: string, dice: Face[], write: (dice: Face[]) => void): Field => ({
  label,
  value: dice.join(" "),
  hint: "Faces, such as 6 6 3.",
  write(text) {
    if (!text.trim()) return write([]);
    const parsed = parseDice(text);
    refuseUnless(parsed.ok, parsed.ok ? "" : parsed.reason, BY_HAND);
    write(parsed.dice);
  },
});

export const linesField = (
  label: string,
  lines: string[],
  write: (lines: string[]) => void,
  hint = "One to a line.",
): Field => ({
  label,
  value: lines.join("\n"),
  multiline: true,
  hint,
  write: (text) => write(text.split("\n").flatMap((line) => line.trim() || [])),
});

export const choiceField = (
  label: string,
  options: readonly string[],
  chosen: number,
  write: (chosen: number) => void,
): Field => ({
  label,
  options,
  value: options[chosen] ?? "",
  write(text) {
    refuseUnless(options.includes(text), `“${text}” is not one of the choices.`, BY_HAND);
    write(options.indexOf(text));
  },
});

export const flagField = <K extends string>(
  label: string,
  owner: Record<K, boolean>,
  key: K,
  options: readonly string[] = ["no", "yes"],
): Field => choiceField(label, options, Number(owner[key]), (at) => (owner[key] = at === 1));

export const switchFields = <K extends string>(
  switches: Record<K, Switch>,
  set: Record<K, boolean>,
): Field[] =>
  (Object.keys(switches) as K[]).map((key) =>
    flagField(switches[key].question, set, key, switches[key].readings),
  );

export function correct(fields: Fields, move: Correction, log: Log): void {
  const field = Object.entries(fields)
    .find(([group]) => group === move.group)?.[1]
    .find(({ label }) => label === move.label);
  refuseUnless(field, "That is not on the sheet at the moment.", BY_HAND);
  refuseUnless(move.value !== field.value, "That is what the sheet already says.", BY_HAND);
  field.write(move.value);
  const shown = (text: string) =>
    text.trim() ? `“${text.trim().replace(/\n+/g, "; ")}”` : "nothing";
  log.note(
    `Corrected by hand (${move.group}, ${move.label}): from ${shown(field.value)} to ${shown(move.value)}.`,
  );
}
