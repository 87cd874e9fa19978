// The pieces that the schemas of content/ are made from. Each says what to write instead.
import * as v from "valibot";
import type { Rule } from "../rules/move.ts";
import { suggest } from "./mistakes.ts";

/** Named fields, and no others. */
export const fields = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.strictObject(entries, ({ expected, input }) => {
    const names = Object.keys(entries);
    if (expected === "never")
      return `“${input}” is not known here. ${suggest(String(input), names)}`;
    return expected === "Object"
      ? `Write lines of the form “name: value” here, for ${names.join(", ")}.`
      : `A line is missing here. Add “${expected.replaceAll('"', "")}: …”.`;
  });

/** One field for each of `keys`, all of one shape. */
export const each = <Key extends string | number, Schema extends v.GenericSchema>(
  keys: readonly Key[],
  schema: Schema,
) => fields(v.entriesFromList(keys, schema));

export const oneOf = <const Choices extends readonly string[]>(choices: Choices) =>
  v.picklist(
    choices,
    ({ input }) => `“${input}” is not known here. ${suggest(String(input), choices)}`,
  );

/** A list of at least one entry. */
export const list = <Schema extends v.GenericSchema>(entry: Schema) =>
  v.pipe(v.array(entry), v.minLength(1));

/** The name by which links, code or saves refer to an entry. */
export const id = v.pipe(
  v.string(),
  v.regex(/^[a-z\d-]+$/, "Write an id in small letters, digits and hyphens, as in “true-swap”."),
);

/** Where a rule is taught: a chapter's file name and a heading's anchor. */
export const rule = v.custom<Rule>(
  (input) => typeof input === "string" && /^[\w-]*#[^\s#]+$/.test(input),
  'Write a chapter and an anchor, as in “rolling#stakes”. For the opening chapter, write "#anchor" with its double quotes.',
);

/** A list of at least one entry, in which no two have the same `id`. */
export const listWithIds = <Schema extends v.GenericSchema<unknown, { id: string }>>(
  entry: Schema,
) =>
  v.pipe(
    list(entry),
    v.checkItems(
      (item, index, all) => all.findIndex((other) => other.id === item.id) === index,
      ({ input }) => `The id “${input.id}” is used twice. Give this entry one of its own.`,
    ),
  );

const PLACEHOLDER = /\{([^{}]*)\}/g;

/** The text for each placeholder that `facts` offers: `HOURS`, `SETTINGS.sea.person`, `PROMPTS.place`. */
function placeholdersOf(facts: object, prefix = ""): [name: string, text: string][] {
  return Object.entries(facts).flatMap(([key, value]): [string, string][] => {
    const name = prefix + key;
    if (typeof value === "function") return [];
    if (typeof value !== "object") return [[name, String(value)]];
    if (!Array.isArray(value)) return placeholdersOf(value, `${name}.`);
    if (typeof value[0] !== "string") return [];
    return [
      [name, value.join(" · ")],
      [`numbered ${name}`, value.map((entry, at) => `${at + 1}\u00a0${entry}`).join(" · ")],
    ];
  });
}

/**
 * Text that is not empty. A placeholder that names one of `facts`, such as `{HOURS}`, is filled in
 * now. One of `blanks`, such as `{rival}`, is left for the game to fill in. Any other is a mistake.
 */
export function words({
  facts = {},
  blanks = [],
}: { facts?: object; blanks?: readonly string[] } = {}) {
  const texts = new Map(placeholdersOf(facts));
  const names = [...blanks, ...texts.keys()];
  const unknownIn = (text: string) =>
    [...text.matchAll(PLACEHOLDER)].find(([, name]) => !names.includes(name!))?.[1];
  return v.pipe(
    v.string(),
    v.trim(),
    v.nonEmpty("This is empty. Write some text, or delete the line."),
    v.check(
      (text) => unknownIn(text) === undefined,
      ({ input }) =>
        `{${unknownIn(input)}} is not known here. ${suggest(unknownIn(input)!, names)}`,
    ),
    v.check(
      (text) => !/[{}]/.test(text.replace(PLACEHOLDER, "")),
      "A brace here has no partner. Close it or delete it.",
    ),
    v.transform((text) => text.replace(PLACEHOLDER, (blank, name) => texts.get(name) ?? blank)),
  );
}
