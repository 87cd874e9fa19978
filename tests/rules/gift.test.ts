import * as fc from "fast-check";
import { expect, test } from "vitest";
import { openGift, sixHours } from "#rules/index.ts";
import { seeded } from "../support/chance.ts";

const { giftBuys, USUAL_SWITCHES } = sixHours;
const dice = (maxLength) => fc.array(fc.integer({ min: 1, max: 6 }), { maxLength });
const down = (faces) => faces.toSorted((a, b) => b - a);

/** Every way of negating some of the Rival's dice. */
function everyNegation(hero, [theirs, ...rest]) {
  if (!theirs) return [{ standing: [], left: down(hero) }];
  return [
    ...everyNegation(hero, rest).map(({ standing, left }) => ({
      standing: down([theirs, ...standing]),
      left,
    })),
    ...hero.flatMap((mine, at) =>
      mine >= theirs && hero.indexOf(mine) === at ? everyNegation(hero.toSpliced(at, 1), rest) : [],
    ),
  ];
}

test("the designer's ending leaves thirteen dice and buys five outcomes", () => {
  const hero = [6, 6, 3, 3, 5, 1, 6, 5, 5, 3, 3, 6, 4, 2, 1, 2, 6, 2, 2];
  const rival = [4, 1, 6, 2, 5, 5];
  expect(openGift(hero, rival)).toMatchObject({
    standing: [],
    left: [6, 6, 6, 6, 5, 3, 3, 3, 3, 2, 2, 2, 1],
  });
  expect(giftBuys(hero, rival, USUAL_SWITCHES)).toEqual({ outcomes: 5, stopsRival: true });
});

test("no pairing negates more dice, or as many while leaving a better die", () => {
  fc.assert(
    fc.property(dice(9), dice(6), (hero, rival) => {
      const { standing, left, pairs } = openGift(Object.freeze(hero), Object.freeze(rival));
      const all = everyNegation(hero, rival);
      const fewest = Math.min(...all.map((way) => way.standing.length));
      expect(standing).toHaveLength(fewest);
      expect(all).toContainEqual({ standing, left });
      expect(
        all.filter(
          (way) => way.standing.length === fewest && way.left.some((face, at) => face > left[at]),
        ),
      ).toEqual([]);
      expect(pairs.filter((pair) => pair.hero >= pair.rival)).toHaveLength(rival.length - fewest);
    }),
    seeded(600),
  );
});

test("the forecast is the best that any legal negation buys, stopping the Rival first", () => {
  fc.assert(
    fc.property(
      dice(10),
      dice(4),
      fc.boolean(),
      fc.boolean(),
      (hero, rival, giftNeedsFive, mayLeaveStanding) => {
        const all = everyNegation(hero, rival);
        const fewest = Math.min(...all.map((way) => way.standing.length));
        const [best] = all
          .filter((way) => mayLeaveStanding || way.standing.length === fewest)
          .map(({ standing, left }) => {
            const winners = left.filter((face) => face >= (giftNeedsFive ? 5 : 4)).length;
            return {
              outcomes: Math.min(winners, standing.length ? 6 : 7),
              stopsRival: !standing.length && winners > 0,
            };
          })
          .sort((a, b) => b.stopsRival - a.stopsRival || b.outcomes - a.outcomes);
        expect(giftBuys(hero, rival, { giftNeedsFive, mayLeaveStanding })).toEqual(best);
      },
    ),
    seeded(400),
  );
});

test("a face that is not on a d6 is an error", () =>
  expect(() => openGift([7], [1])).toThrow(/1 to 6/));
