/** The files in `pagefind/` whose names never change. */
export const FILES = {
  script: "pagefind.js",
  /** Pagefind's engine with no stemmer. The terms are stemmed already, and this one is the smallest. */
  engine: "wasm.unknown.pagefind",
  catalogue: "catalogue.json",
  /** Lists the parts of Pagefind's index, which are named after their contents. */
  parts: "parts.json",
};
