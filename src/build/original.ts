import { micromark } from "micromark";

/** Markdown constructs that are turned off, because a game's text uses the same characters literally. */
const LEFT_AS_TEXT = [
  "thematicBreak",
  "setextUnderline",
  "codeIndented",
  "htmlFlow",
  "htmlText",
  "list",
  "blockQuote",
  "definition",
  "labelStartImage",
];

/** Turns a designer's text into HTML with its line breaks, blanks and bracketed addresses intact. */
export function originalHtml(text: string): string {
  const markdown = text
    .replace(/\r\n?/g, "\n")
    .replace(/<https?:[^\s<>]*>|_{2,}/g, (mark) =>
      mark[0] === "_" ? mark.replaceAll("_", "\\_") : `\\<${mark}\\>`,
    )
    .replace(/(?<=\S)[ \t]*\n(?=[ \t]*\S)/g, "  \n");
  return micromark(markdown, { extensions: [{ disable: { null: LEFT_AS_TEXT } }] }).replace(
    /(<\/?)h1>/g,
    "$1h2>",
  );
}
