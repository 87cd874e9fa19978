import italic from "@fontsource/alegreya/files/alegreya-latin-400-italic.woff2?url";
import bold from "@fontsource/alegreya/files/alegreya-latin-700-normal.woff2?url";
import roman from "@fontsource/alegreya/files/alegreya-latin-400-normal.woff2?url";
import display from "@fontsource/cormorant-garamond/files/cormorant-garamond-latin-600-normal.woff2?url";
import { render, type ComponentChild } from "preact";
import { GAMES } from "#games.ts";
import { titleOf, type Story } from "#saves/story/story.ts";
import { StoryDocument } from "../StoryDocument.tsx";
import tokens from "#styles/tokens.css?inline";
import dice from "#islands/kit/dice/Die.module.css?inline";
import page from "./html-file.css?inline";
import passageText from "../PassageText.module.css?inline";
import storyDocument from "../StoryDocument.module.css?inline";
import prose from "../Prose.module.css?inline";

const FONT_FACES = [
  [roman, "font-family: Alegreya"],
  [bold, "font-family: Alegreya; font-weight: 700"],
  [italic, "font-family: Alegreya; font-style: italic"],
  [display, 'font-family: "Cormorant Garamond"; font-weight: 600'],
] as const;

async function dataUrlOf(url: string): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(await (await fetch(url)).blob());
  await new Promise((done) => (reader.onloadend = done));
  return String(reader.result);
}

/** The fonts as @font-face rules with data URLs. One that cannot be fetched is left out. */
export async function embeddedFonts(): Promise<string> {
  const faces = FONT_FACES.map(([url, face]) =>
    dataUrlOf(url).then(
      (data) => `@font-face { ${face}; src: url("${data}") }`,
      () => "",
    ),
  );
  return (await Promise.all(faces)).join("\n");
}

/** Renders to HTML through the DOM, which escapes whatever the player typed. */
function markupOf(content: ComponentChild): string {
  const box = document.createElement("div");
  render(content, box);
  const markup = box.innerHTML;
  render(null, box);
  return markup;
}

/** The story as a self-contained HTML file, with no scripts and no requests. */
export function htmlFileOf(story: Story<ComponentChild>, playUrl: string, fonts: string): string {
  const styles = [fonts, tokens, page, dice, prose, storyDocument, passageText].join("\n");
  return `<!doctype html>
<html lang="en" data-world="${GAMES[story.game].world}">
<head>
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="default-src 'none'; style-src 'unsafe-inline'; font-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
${markupOf(<title>{titleOf(story)}</title>)}
<style>${styles}</style>
</head>
<body><main>${markupOf(<StoryDocument story={story} playUrl={playUrl} hasDice />)}</main></body>
</html>
`;
}
