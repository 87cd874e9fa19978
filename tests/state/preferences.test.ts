import { getTestStorage, setTestStorageKey, useTestStorageEngine } from "@nanostores/persistent";
import { expect, test } from "vitest";
import { storageKey } from "#state/local-storage.ts";

useTestStorageEngine();
setTestStorageKey(storageKey("prefer:real-dice"), "yes");
const { $coached, $hideOdds, $realDice } = await import("#state/preferences.ts");

test("a preference is stored as “yes” or not at all, as the first release stored it", () => {
  expect([$realDice.get(), $hideOdds.get()]).toEqual([true, false]);
  $realDice.set(false);
  $hideOdds.set(true);
  expect(getTestStorage()).toEqual({ [storageKey("prefer:hide-odds")]: "yes" });
});

test("a coaching line seen in another tab is seen in this one", () => {
  const stop = $coached.listen(() => {});
  setTestStorageKey(storageKey("prefer:coached"), "frame\nstake");
  expect($coached.get()).toEqual(["frame", "stake"]);
  stop();
});
