import { randomBelow } from "./random.ts";

export function shuffled<T>(list: readonly T[]): T[] {
  const deck: T[] = [];
  for (const card of list) deck.splice(randomBelow(deck.length + 1), 0, card);
  return deck;
}
