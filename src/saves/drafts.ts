/** What has been typed or ticked but not yet played, by field. A key is `form.field`. */
export type Drafts = Record<string, string>;

/** Marks drafts that undo pushed out of their form. Each further undo adds the mark again. */
const ASIDE = "aside:";

/** Separates one form's drafts from the others. */
export function splitDrafts(
  drafts: Drafts,
  form: string | undefined,
): [used: Drafts, rest: Drafts] {
  const parts: [Drafts, Drafts] = [{}, {}];
  for (const [key, text] of Object.entries(drafts))
    parts[form && key.startsWith(`${form}.`) ? 0 : 1][key] = text;
  return parts;
}

const isOf = (form: string, key: string): boolean =>
  key.startsWith(`${form}.`) || (key.startsWith(ASIDE) && isOf(form, key.slice(ASIDE.length)));

const rekeyed = (drafts: Drafts, form: string | undefined, rekey: (key: string) => string) =>
  Object.fromEntries(
    Object.entries(drafts).map(([key, text]) => [form && isOf(form, key) ? rekey(key) : key, text]),
  );

/** Fills a form as it was for an undone move. What it held waits until that move is made again. */
export const restoreForm = (drafts: Drafts, form: string | undefined, typed: Drafts): Drafts => ({
  ...rekeyed(drafts, form, (key) => ASIDE + key),
  ...typed,
});

/** Empties a form that a move has used up, and brings back whatever waited behind it. */
export const clearForm = (drafts: Drafts, form: string | undefined): Drafts =>
  rekeyed(splitDrafts(drafts, form)[1], form, (key) => key.slice(ASIDE.length));
