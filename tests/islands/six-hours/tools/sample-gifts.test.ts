import { beforeEach, expect, test } from "vitest";
import { storeTypedDice, typedGift } from "#islands/six-hours/tools/sample-gifts.ts";
import { practiceDesk } from "#state/practice/practice-desk.ts";
import { giftAdapter } from "#state/six-hours/practice/adapters.ts";
import { practice } from "#state/six-hours/practice/store.ts";
import { fakeWindow } from "#tests/support/storage.ts";

const ownDesk = () => practiceDesk(giftAdapter, practice.$state.get().value, [], () => {});

beforeEach(() => {
  fakeWindow();
  practice.update((stored) => ({ ...stored, drafts: {} }));
  practice.change({ reserve: [6, 5], rivalReserve: [4], gift: null });
});

test("there is no typed Gift until dice are typed", () => {
  expect(typedGift(ownDesk())).toBeUndefined();
});

test("typed dice leave the reader's own reserves and choices as they were", () => {
  ownDesk().act({ type: "claim-cheapest", outcome: 0 });
  const before = structuredClone(ownDesk().game);
  storeTypedDice(ownDesk(), { reserve: [1, 2, 3], rivalReserve: [6, 6] });
  expect(ownDesk().game).toEqual(before);
  expect(before).toMatchObject({ reserve: [6, 5], rivalReserve: [4], gift: { negating: [1] } });
  expect(typedGift(ownDesk())).toMatchObject({
    reserve: [1, 2, 3],
    rivalReserve: [6, 6],
    gift: null,
  });
});

test("a typed reserve can be empty", () => {
  storeTypedDice(ownDesk(), { reserve: [], rivalReserve: [] });
  expect(typedGift(ownDesk())).toMatchObject({ reserve: [], rivalReserve: [] });
});
