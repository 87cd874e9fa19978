import type { Face } from "./dice.ts";

export const MOST_DICE = 200;

export type ParsedDice = { ok: true; dice: Face[] } | { ok: false; reason: string };

const DIGIT = /\p{Nd}/u;
const SEPARATORS = /[\s,;:/\\|+&.·•、。،؛"'`‘’“”\p{Ps}\p{Pe}\p{Pd}<>]+/u;

/** Unicode keeps every script's digits in runs of ten that start at zero. */
function digitValue(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return (code - first) % 10;
}

/** Turns the digits and signs of any keyboard into ASCII, and drops invisible marks. */
export const toPlain = (text: string): string =>
  text
    .replace(/[\u200b\u2063]/g, " ")
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, "")
    .replace(/\u20e3/g, " ")
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\p{Nd}/gu, (digit) => String(digitValue(digit)))
    .replace(/[⚀-⚅]/g, (symbol) => ` ${symbol.charCodeAt(0) - 0x267f} `)
    .replace(/\band\b/gi, " ");

const quote = (text: string): string => `“${text.length > 20 ? `${text.slice(0, 20)}…` : text}”`;

/** Notation that holds only faces and separators, yet may mean something other than a list. */
function ambiguity(text: string, words: string[]): string | undefined {
  const negative = /(?<![\d\p{Pd}])\p{Pd}\d+/u.exec(text)?.[0];
  if (negative) return `${quote(negative)} reads as a negative number`;
  const fraction = /(?:^|[^\d.])(\.\d)/.exec(text)?.[1];
  if (fraction) return `${quote(fraction)} reads as a decimal`;
  for (const [joined] of text.matchAll(/\d+(?:(?:\.+|\p{Pd})\d+)*/gu)) {
    if (/\.\./.test(joined) || /^\d+\D\d+$/.test(joined))
      return `${quote(joined)} could be a decimal, a range or separate dice`;
  }
  const run = words.length > 1 && words.find((word) => word.length > 1);
  return run ? `${quote(run)} could be one number or several dice` : undefined;
}

/** Reads d6 faces as people type and paste them. What is unclear is refused, never guessed. */
export function parseDice(text: string): ParsedDice {
  const refuse = (reason: string): ParsedDice => ({ ok: false, reason });
  if (typeof text !== "string") return refuse("Dice are read from text, such as “6 6 3”.");
  const plain = toPlain(text);
  const words = plain.split(SEPARATORS).filter(Boolean);
  if (!words.length) return refuse("There are no dice here. Type their faces, such as 6 6 3.");

  const stray = words.find((word) => /\D/.test(word));
  if (stray)
    return refuse(
      /^\d*d\d+$/i.test(stray)
        ? `${quote(stray)} says what to roll. Type the faces that came up, such as 6 6 3.`
        : `${quote(stray)} is not a die face. Use the numbers 1 to 6.`,
    );
  const outside = words.find((word) => /[07-9]/.test(word));
  if (outside) return refuse(`${quote(outside)} is not on a d6, whose faces run from 1 to 6.`);

  const faces = words.join("");
  if (faces.length > MOST_DICE)
    return refuse(`That is too many: ${faces.length} dice, and the limit is ${MOST_DICE}.`);
  const unclear = ambiguity(plain, words);
  if (unclear) return refuse(`${unclear}, so it is ambiguous. Put a space between the faces.`);
  return { ok: true, dice: [...faces].map((digit) => Number(digit) as Face) };
}
