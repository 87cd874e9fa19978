import { randomBelow } from "./random.ts";

export function shuffled<T>(list: readonly T[]): T[] {
  const result: T[] = [];
  for (const item of list) result.splice(randomBelow(result.length + 1), 0, item);
  return result;
}
