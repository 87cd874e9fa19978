import type { Book, GlossaryEntry } from "../data/book.ts";
import { isGameId } from "../games.ts";

/** The same for a term as it is typed and as it is rendered in HTML. */
const plain = (text: string) =>
  text
    .replace(/<[^>]*>/g, "")
    .replaceAll("&amp;", "&")
    .trim()
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/’|&#39;/g, "'");

/** The glossary's entry for the words in a `<Term>` tag. */
export const findTerm = ({ glossary }: Book, words: string): GlossaryEntry | undefined =>
  glossary.find(({ term, also = [] }) =>
    [term, `${term}s`, ...also].some((form) => plain(form) === plain(words)),
  );

/** A term's anchor on the glossary page. An added book may reuse another's ids, so its own are prefixed. */
export const termAnchor = (book: Book, { id }: GlossaryEntry): string =>
  isGameId(book.id) ? id : `${book.id}-${id}`;
