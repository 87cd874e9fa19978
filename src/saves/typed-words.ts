// A field's value can come from a spark or be cleared by a move, so it cannot be trusted to hold what
// a person typed. Each run of typing is therefore also recorded among the drafts, as
// `<field>~<id>`. A record is removed only when a move takes its text into the game or the story,
// or when the person deletes the text. Until then the field and the stage's menu offer it back.
import type { Accepted } from "#rules/move.ts";
import { withoutFullStop } from "#rules/words.ts";
import { clearForm, originalKey, splitDrafts, type Drafts } from "./drafts.ts";

const RECORD = /^(.*)~\w+$/s;

export interface TypedWords {
  /** Its key in the drafts. */
  key: string;
  /** The field that it was typed in, such as `roll.goal`. */
  field: string;
  text: string;
}

/** Every record, oldest first. */
export const typedWordsIn = (drafts: Drafts): TypedWords[] =>
  Object.entries(drafts).flatMap(([key, text]) => {
    const field = RECORD.exec(originalKey(key))?.[1];
    return field ? [{ key, field, text }] : [];
  });

/**
 * The draft to write when a person edits a field from `before` to `after`. If something else put
 * `before` in the field, this is a new record, and the earlier one stays.
 */
export function recordTyping(
  drafts: Drafts,
  field: string,
  [before, after]: [string, string],
  newId: () => string,
): [key: string, text: string | null] {
  const current = typedWordsIn(drafts).findLast(
    (one) => one.field === field && one.text === before,
  );
  return [current?.key ?? `${field}~${newId()}`, after.trim() ? after : null];
}

/** Whether typed words are no longer in their field. */
export const isDisplaced = ({ text }: TypedWords, value = ""): boolean =>
  !value.includes(text.trim());

/** Whether each line of the text is in some string inside `data`. The rules may drop a full stop. */
export function containsText(data: unknown, text: string): boolean {
  const json = JSON.stringify(data);
  return text
    .split("\n")
    .every((line) => json.includes(JSON.stringify(withoutFullStop(line)).slice(1, -1)));
}

/**
 * Empties the form that a move used. `used` is what Undo puts back. Typed words that the move did
 * not take, such as a sentence for an act that was then stopped, stay in `left`.
 */
export function consumeForm(
  drafts: Drafts,
  form: string | undefined,
  { game, lines }: Pick<Accepted<unknown>, "game" | "lines">,
  prose = "",
): { used: Drafts; left: Drafts } {
  const [used] = splitDrafts(drafts, form);
  const left = clearForm(drafts, form);
  const records = [...typedWordsIn(left), ...typedWordsIn(used)].filter(
    ({ field }) => form && field.startsWith(`${form}.`),
  );
  for (const { key } of records) for (const from of [left, used]) delete from[key];
  for (const { key, text } of records) {
    const to = containsText([game, lines, prose], text) ? used : left;
    // Undo can leave two versions of one record, and each needs a key of its own.
    let free = originalKey(key);
    while (free in to && to[free] !== text) free += "_";
    to[free] = text;
  }
  return { used, left };
}
