import { expect, test } from "vitest";
import { mapPosition, mergeEdit } from "#islands/kit/fields/text-edits.ts";

/** The text after a change from outside, with the caret drawn as |. */
function moved(withCaret, after) {
  const at = mapPosition(withCaret.indexOf("|"), withCaret.replace("|", ""), after);
  return `${after.slice(0, at)}|${after.slice(at)}`;
}

test.each([
  ["text is added before it", "the |door", "Then the door", "Then the |door"],
  ["text is added after it", "the |door", "the door opens", "the |door opens"],
  ["text is added exactly at it", "the door|", "the door opens", "the door| opens"],
  ["text is removed before it", "Then the do|or", "the door", "the do|or"],
  ["text is added on both sides", "the do|or", "Then the door opens", "Then the do|or opens"],
  ["everything is replaced", "ab|c", "xyz", "xyz|"],
])("a caret stays by its words when %s", (_, before, after, expected) =>
  expect(moved(before, after)).toBe(expected),
);

test.each([
  ["nobody else has written", "a door", "a red door", "a door", "a red door"],
  ["they wrote earlier in the text", "a door", "a door 開", "Then a door", "Then a door 開"],
  ["they wrote later in the text", "a door", "a red door", "a door opens", "a red door opens"],
  ["we delete and they add", "a red door", "a door", "Then a red door", "Then a door"],
  ["they replaced what we delete", "a red door", "a door", "a blue door", "a blue door"],
])("an edit is applied to the latest text when %s", (_, base, ours, theirs, expected) =>
  expect(mergeEdit(base, ours, theirs)).toBe(expected),
);
