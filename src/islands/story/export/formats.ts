// All the code that turns a story into a file. ExportOptions loads it with one dynamic import.

export { toMarkdown, toPlainText } from "#saves/story/markdown.ts";
export { embeddedFonts, htmlFileOf, storyMarkup } from "./html-file.tsx";
