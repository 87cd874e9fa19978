import * as Y from "yjs";
import { fromBase64, toBase64 } from "./base64.ts";

const MOST_SINCE = 200;

/** A document as text: all of it at some moment, and each update since, separated by spaces. */
export interface StoredDocument {
  whole: string;
  since: string;
}

/**
 * Fills a document from what was stored, and returns the way to get what to store now. Only now
 * and then does that write the whole document out, so a keystroke costs the same in a long game.
 * Throws if what was stored is damaged.
 */
export function trackStoredDocument(doc: Y.Doc, stored?: StoredDocument): () => StoredDocument {
  let whole = stored?.whole ?? "";
  let since = stored?.since.split(" ").filter(Boolean) ?? [];
  let fresh: Uint8Array[] = [];
  for (const text of [whole, ...since]) if (text) Y.applyUpdate(doc, fromBase64(text));
  doc.on("update", (update: Uint8Array) => fresh.push(update));

  return () => {
    if (since.length + fresh.length > MOST_SINCE)
      [whole, since] = [toBase64(Y.encodeStateAsUpdate(doc)), []];
    else since.push(...fresh.map(toBase64));
    fresh = [];
    return { whole, since: since.join(" ") };
  };
}
