import { capitalize } from "#rules/words.ts";

/** Each placeholder, and its form for the start of a sentence. */
export const blanksFor = (names: string[]): string[] => [...names, ...names.map(capitalize)];
