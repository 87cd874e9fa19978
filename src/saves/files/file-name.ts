/** Letters of any script are kept, with their vowel signs and accents. */
export function fileName(title: string, ending: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ["game"];
  return `${[...words.join("-")].slice(0, 60).join("")}.${ending}`;
}
