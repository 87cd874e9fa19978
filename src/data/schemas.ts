// The pieces that the schemas of content/ are made from. Each says what to write instead.
import * as v from "valibot";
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

/**
 * Text that is not empty. A `{placeholder}` named in `values` is filled in now. One named in `blanks`
 * is left for the game to fill in, and any other is a mistake.
 */
export function words({
  values = {},
  blanks = [],
}: { values?: Record<string, unknown>; blanks?: readonly string[] } = {}) {
  const names = [...blanks, ...Object.keys(values)];
  const unknownIn = (text: string) =>
    [...text.matchAll(PLACEHOLDER)].find(([, name]) => !names.includes(name!))?.[1];
  return v.pipe(
    v.string(),
    v.trim(),
    v.nonEmpty("This is empty. Write some text, or delete the line."),
    v.check(
      (text) => unknownIn(text) === undefined,
      ({ input }) => `{${unknownIn(input)}} is not known here. ${suggest(unknownIn(input)!, names)}`,
    ),
    v.check(
      (text) => !/[{}]/.test(text.replace(PLACEHOLDER, "")),
      "A brace here has no partner. Close it or delete it.",
    ),
    v.transform((text) =>
      text.replace(PLACEHOLDER, (blank, name: string) =>
        blanks.includes(name) ? blank : String(values[name]),
      ),
    ),
  );
}
