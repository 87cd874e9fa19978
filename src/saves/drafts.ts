/** What has been typed or ticked but not yet played, by field. A key is `form.field`. */
export type Drafts = Record<string, string>;

/** Prefixes the drafts that an undo has pushed out of their form. Each further undo adds it again. */
const ASIDE = "aside:";

/** Separates one form's drafts from the others. */
export function splitDrafts(drafts: Drafts, form: string | undefined): [own: Drafts, rest: Drafts] {
  const parts: [Drafts, Drafts] = [{}, {}];
  for (const [key, text] of Object.entries(drafts))
    parts[form && key.startsWith(`${form}.`) ? 0 : 1][key] = text;
  return parts;
}

/** The key that a draft had before any undo pushed it aside. */
export const originalKey = (key: string): string =>
  key.startsWith(ASIDE) ? originalKey(key.slice(ASIDE.length)) : key;

const rekeyed = (drafts: Drafts, form: string | undefined, rekey: (key: string) => string) =>
  Object.fromEntries(
    Object.entries(drafts).map(([key, text]) => [
      form && originalKey(key).startsWith(`${form}.`) ? rekey(key) : key,
      text,
    ]),
  );

/** Refills a form for an undone move. What the form held is set aside until `clearForm`. */
export const restoreForm = (drafts: Drafts, form: string | undefined, used: Drafts): Drafts => ({
  ...rekeyed(drafts, form, (key) => ASIDE + key),
  ...used,
});

/** Empties a form, and brings back whatever `restoreForm` set aside. */
export const clearForm = (drafts: Drafts, form: string | undefined): Drafts =>
  rekeyed(splitDrafts(drafts, form)[1], form, (key) => key.slice(ASIDE.length));

/** Sets one draft, or removes it if the text is null. */
export function withDraft(drafts: Drafts, key: string, text: string | null): Drafts {
  const next = { ...drafts };
  if (text === null) delete next[key];
  else next[key] = text;
  return next;
}
