import { storedIds } from "../../preferences.ts";
import { drawFrom } from "../../random.ts";

/** The ids of the questions that this browser has shown, in any evening. The latest is last. */
export const $asked = storedIds("asked");

/** The list with these keys moved to its end. */
export const withLatest = (recent: string[], ...keys: string[]): string[] => [
  ...recent.filter((key) => !keys.includes(key)),
  ...keys,
];

/** Draws an item whose key is not in `recent`. If all are, takes the one that was there first. */
export function drawFreshest<T>(items: T[], keyOf: (item: T) => string, recent: string[]): T {
  const lastSeen = (item: T) => recent.lastIndexOf(keyOf(item));
  const earliest = Math.min(...items.map(lastSeen));
  return drawFrom(items.filter((item) => lastSeen(item) === earliest));
}
