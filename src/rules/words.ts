export const plural = (n: number, one: string, many = `${one}s`): string =>
  `${n} ${n === 1 ? one : many}`;

export const nDice = (n: number): string => plural(n, "die", "dice");

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const joinWithAnd = (items: readonly string[]): string =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;

/** Ends typed text with a full stop, unless it already ends as a sentence does. */
export const withFullStop = (text: string): string =>
  /[\p{Sentence_Terminal}…"”]$/u.test(text.trim()) ? text.trim() : `${text.trim()}.`;

/** Takes the full stop off typed text that is to stand inside a sentence. */
export const withoutFullStop = (text: string): string => text.trim().replace(/(?<!\.)[.。।]$/, "");

/** A chance as a percentage that never rounds a possibility to 0% or a risk to 100%. */
export function percent(chance: number, decimals = 0): string {
  const value = chance * 100;
  const step = 10 ** -decimals;
  if (value > 1e-10 && value < step / 2) return `<${step}%`;
  if (value >= 100 - step / 2 && value < 100 - 1e-10) return `>${100 - step}%`;
  return `${Number(value.toFixed(decimals))}%`;
}
