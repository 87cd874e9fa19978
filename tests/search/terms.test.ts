import { expect, test } from "vitest";
import { termsOf } from "#search/terms.ts";

test.each([
  ["rolled rolling rolls re-rolls", "roll roll roll reroll"],
  ["tries trying tried", "try try try"],
  ["dice burnt liabilities", "die burn liability"],
  ["my love interest’s enemy", "lover rival"],
  ["What’s the ＳＥＡ?", "what sea"],
])("“%s” is searched as “%s”", (typed, plain) => expect(termsOf(typed)).toEqual(termsOf(plain)));

test("game words are never dropped, and stay apart from their look-alikes", () => {
  const words = "I need want out one lover love action act setting set";
  expect(new Set(termsOf(words)).size).toBe(words.split(" ").length);
});
