// All the code that turns a story into a file. Send.tsx loads it with one dynamic import.

export { toMarkdown, toPlainText, toRichText } from "#saves/story/markdown.ts";
export { embeddedFonts, htmlFileOf } from "./html-file.tsx";
