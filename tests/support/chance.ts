import * as fc from "fast-check";

/** A seeded source of choices for playing random games. */
export function chance(seed) {
  let state = seed >>> 0;
  const below = (n) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * n);
  };
  const face = () => below(6) + 1;
  return {
    below,
    face,
    faces: (n) => Array.from({ length: n }, face),
    flip: (oneIn = 2) => below(oneIn) === 0,
    pick: (list) => list[below(list.length)],
    some: (list, oneIn = 2) => list.filter(() => below(oneIn) === 0),
    shuffled: (list) =>
      list
        .map((item) => [below(1e6), item])
        .sort((a, b) => a[0] - b[0])
        .map(([, item]) => item),
  };
}

/** How many random cases to try: `full` in `npm run test:full`, and otherwise a tenth of that. */
export const runs = (full) => (process.env.MODE === "full" ? full : Math.ceil(full / 10));

/** Options for `fc.assert` that give the same cases on every run. */
export const seeded = (fullRuns) => ({ seed: 20161214, numRuns: runs(fullRuns) });

export const anySwitches = (usual) =>
  fc.record(Object.fromEntries(Object.keys(usual).map((key) => [key, fc.boolean()])), {
    noNullPrototype: true,
  });

export const anySeed = fc.noShrink(fc.noBias(fc.nat()));

/** Calls back with every ordered roll of n dice. */
export function everyRoll(n, visit, dice = []) {
  if (dice.length === n) return visit(dice);
  for (let face = 1; face <= 6; face++) everyRoll(n, visit, [...dice, face]);
}
