import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import * as v from "valibot";
import { expect, test } from "vitest";
import { asJsonModule } from "#build/data-modules.ts";
import { fields, id, list, listWithIds, oneOf, words } from "#data/schemas.ts";
import { SITE } from "#data/site.data.ts";
import { mistakeAt, parseYaml, readYaml } from "#data/yaml.ts";

const text = words({ facts: { HOURS: 5, PLACES: ["maze", "balcony"] }, blanks: ["rival"] });
const Prompts = listWithIds(
  fields({
    id,
    text,
    dice: v.optional(v.number()),
    side: v.optional(oneOf(["midnight", "sea"])),
    more: v.optional(list(v.union([text, fields({ text })]))),
  }),
);
const first = "- id: a\n  text: Fine\n";

function saved(contents, name = "a.yaml") {
  const file = join(mkdtempSync(join(tmpdir(), "content-")), name);
  writeFileSync(file, contents);
  return file;
}

test("facts are filled in, and blanks are left for the game", () =>
  expect(
    parseYaml("- id: a\n  text: For {HOURS} hours, {rival} waits in {PLACES}", "a.yaml", Prompts),
  ).toEqual([{ id: "a", text: "For 5 hours, {rival} waits in maze · balcony" }]));

test.each([
  ["a misspelt name", "- id: b\n  txet: Hm", /:4: “txet” is not known here. Did you mean “text”/],
  ["a missing line", "- id: b", /:3: .*Add “text: …”/],
  ["an empty line", "- id: b\n  text:", /:4: This is empty. Write some text/],
  ["a word for a number", "  dice: two", /:3: Write a number, in digits, not "two"/],
  ["a number for a text", "- id: b\n  text: 1984", /:4: Put "double quotes" round 1984/],
  ["an unknown choice", "  side: land", /:3: .*Write one of: midnight, sea/],
  ["an unknown placeholder", "- id: b\n  text: In {HOUR}", /:4: \{HOUR\}.*Did you mean “HOURS”/],
  ["an unclosed brace", "- id: b\n  text: In {HOURS", /:4: A brace here has no partner/],
  ["an id used twice", first, /:3: The id “a” is used twice/],
  ["a name used twice", "  text: Again", /:3: This name is used twice/],
  ["a tab", "\tdice: 2", /:3: .*tab/],
  ["a colon in a text", "- id: b\n  text: Ask: who?", /:4: .*double quotes/],
  ["a colon in a list's text", "  more:\n    - Ok\n    - Ask this: who?", /:5: .*double quotes/],
  ["a text that begins with a brace", "- id: b\n  text: {rival} waits", /:4: .*double quotes/],
  ["a text that begins with a star", "- id: b\n  text: *Now*", /:4: .*double quotes/],
  ["a # in a text", "- id: b\n  text: Room #4", /:4: .*double quotes/],
  ["an unclosed quotation", '- id: b\n  text: "Hm\n- id: c\n  text: Ok', /:4: .*quotation mark/],
  ["a line out of line", "- id: b\n text: Hm", /:4: .*lines up/],
  ["an empty list", "  more: []", /:3: This has 0 entries. Write at least 1/],
  ["a mistake in one of a union's forms", "  more:\n    - text: ''", /:4: This is empty/],
])("%s is reported with its file, its line and what to write", (_, more, message) => {
  const read = () => parseYaml(first + more, "content/a.yaml", Prompts);
  expect(read).toThrow(/^content\/a.yaml:\d+: /);
  expect(read).toThrow(message);
});

test("a file saved by Windows is read like any other", () =>
  expect(readYaml(saved("\uFEFF- id: a\r\n  text: |\r\n    One\r\n    Two\r\n"), Prompts)).toEqual([
    { id: "a", text: "One\nTwo" },
  ]));

test("a file that is not UTF-8 is refused, at the line that would be garbled", () =>
  expect(() => readYaml(saved(Buffer.from("- id: a\n  text: café", "latin1")), Prompts)).toThrow(
    /:2: .*UTF-8/,
  ));

test("a mistake found after reading is given its line", () =>
  expect(mistakeAt(saved(first + first), [1, "text"], "No.").message).toMatch(/:4: No.$/));

test("the site gets a data module as JSON, with no import", async () =>
  expect(await asJsonModule(resolve("src/data/site.data.ts"))).toBe(
    `export const SITE = ${JSON.stringify(SITE)};`,
  ));

test("a data module may not export a function", () =>
  expect(asJsonModule(saved("export const a = { b() {} };", "a.data.ts"))).rejects.toThrow(
    /only types and plain JSON/,
  ));
