import { closest, distance } from "fastest-levenshtein";

/** A mistake in a file under content/. It has no stack trace, which would only bury the advice. */
export function mistake(file: string, line: number, advice: string): Error {
  const error = new Error(`${file}:${line}: ${advice}`);
  return Object.assign(error, { name: "ContentError", stack: error.message });
}

/** What to write in place of `written`: the nearest of `choices` if it looks like a slip, or else any of them. */
export function suggest(written: string, choices: readonly string[]): string {
  if (!choices.length) return "Delete it.";
  const nearest = closest(written, choices);
  return distance(written, nearest) <= Math.ceil(nearest.length / 3)
    ? `Did you mean “${nearest}”?`
    : `Write one of: ${choices.join(", ")}.`;
}
