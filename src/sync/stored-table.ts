import * as v from "valibot";
import * as Y from "yjs";
import { flag, text, texts } from "#saves/format/shapes.ts";
import { fromBase64, toBase64 } from "#saves/base64.ts";

const MOST_SINCE = 200;

/** What a device stores of a table, beside its ordinary save. */
export interface StoredTable {
  /** The document at some moment, and each update since, separated by spaces. All are base64. */
  whole: string;
  since: string;
  /** A `LocalState` as JSON. Release 2 stored none. */
  local?: string;
}

const noticeShape = v.variant("type", [
  /** A move or an undo made here crossed with another, and was not made again. */
  v.object({ type: v.literal("crossed"), isUndo: flag, move: text, words: texts }),
  /** The branch that this device was on is now the saved game with the id `copy`. */
  v.object({ type: v.literal("parted"), copy: text, moves: v.number(), played: texts }),
  /** A passage was edited both here and elsewhere, out of touch. `mine` is how it stood here. */
  v.object({ type: v.literal("merged"), passage: v.number(), mine: text }),
]);

const headShape = v.object({
  id: text,
  title: text,
  withdrawn: v.record(text, text),
  /** The indexes in the save's journal of the passages that no commit has put there. */
  uncommitted: v.array(v.number()),
});

const localShape = v.object({
  head: v.optional(headShape),
  /** What the player has still to be told. */
  notices: v.array(noticeShape),
  /** The words of each passage that was edited here, until the others can have seen the edit. */
  edited: v.record(text, text),
  /** When another device was last connected, in milliseconds since 1970. */
  lastMet: v.nullable(v.number()),
  /** The room was found empty, and nothing has come from another device since. */
  isAlone: flag,
});

export type TableNotice = v.InferOutput<typeof noticeShape>;
export type StoredHead = v.InferOutput<typeof headShape>;
export type LocalState = v.InferOutput<typeof localShape>;

/** Throws if what was stored is damaged. */
export const readLocalState = (stored?: StoredTable): LocalState =>
  stored?.local
    ? v.parse(localShape, JSON.parse(stored.local))
    : { notices: [], edited: {}, lastMet: null, isAlone: false };

/**
 * Fills a document from what was stored, and returns a function that gives what to store now. That
 * rarely writes the whole document out, so a key costs the same in a long game. Throws if what was
 * stored is damaged.
 */
export function trackStoredDocument(doc: Y.Doc, stored?: StoredTable) {
  let whole = stored?.whole ?? "";
  let since = stored?.since.split(" ").filter(Boolean) ?? [];
  let sinceBytes = stored?.since.length ?? 0;
  let fresh: Uint8Array[] = [];
  doc.transact(() => {
    for (const text of [whole, ...since]) if (text) Y.applyUpdate(doc, fromBase64(text));
  });
  doc.on("update", (update: Uint8Array) => {
    fresh.push(update);
    sinceBytes += update.length;
  });
  // What release 2 stored is mostly commits, which leave the document as soon as it is opened.
  let mustRewrite = !!stored && !stored.local;

  return (): StoredTable => {
    if (mustRewrite || since.length + fresh.length > MOST_SINCE || sinceBytes > whole.length)
      [whole, since, sinceBytes, mustRewrite] = [
        toBase64(Y.encodeStateAsUpdate(doc)),
        [],
        0,
        false,
      ];
    else since.push(...fresh.map(toBase64));
    fresh = [];
    return { whole, since: since.join(" ") };
  };
}
