import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GAMES } from "#games.ts";
import { fileName } from "#saves/files/file-name.ts";
import type { Save } from "#saves/save.ts";
import { toMarkdown, toPlainText } from "#saves/story/markdown.ts";
import type { Story } from "#saves/story/story.ts";
import { download, exportSave } from "#state/shelf/download.ts";
import { embeddedFonts, htmlFileOf, storyMarkup } from "./html-file.tsx";
import storyViewStyles from "../StoryView.module.css";

interface Props {
  tale: Story<ComponentChild>;
  save: Save;
  /** Closes the drawer, which must not be printed. */
  onPrint(): void;
}

/** Every way to take a story away. This file and all it needs load only when it is opened. */
export function ExportOptions({ tale, save, onPrint }: Props) {
  const [said, say] = useState("");
  // Sharing must follow its tap at once, so the fonts are fetched beforehand.
  const [fonts, setFonts] = useState<string | null>(null);
  useEffect(() => void embeddedFonts().then(setFonts), []);

  const pageName = fileName(tale.title, "html");
  const asFile = (html: string) => new File([html], pageName, { type: "text/html" });
  const page = () => asFile(htmlFileOf(tale, GAMES[save.kind].world, fonts ?? ""));
  function saveAs(name: string, content: BlobPart, type: string) {
    download(name, content, type);
    say(`“${name}” is among your downloads.`);
  }
  async function share() {
    try {
      await navigator.share({ title: tale.title, files: [page()] });
    } catch (error) {
      if ((error as Error).name !== "AbortError")
        say("This browser would not share it. Save it as a web page, and send that file.");
    }
  }
  async function copy() {
    const words = { ...tale, art: null, cast: tale.cast.map((one) => ({ ...one, art: null })) };
    try {
      await navigator.clipboard.write([
        new ClipboardItem({
          "text/plain": new Blob([toPlainText(tale)], { type: "text/plain" }),
          "text/html": new Blob([storyMarkup(words)], { type: "text/html" }),
        }),
      ]);
      say("The story is copied.");
    } catch {
      say("This browser would not copy it. Select the story's text, or save it as Markdown.");
    }
  }
  const way = (name: string, about: string, onClick: () => void, waiting = false) => (
    <button type="button" class={storyViewStyles.way} disabled={waiting} onClick={onClick}>
      <b>{name}</b> <small>{about}</small>
    </button>
  );

  return (
    <>
      <p class={storyViewStyles.said} role="status">
        {said || (tale.mechanics ? "It will have its margin notes." : "It will have no mechanics.")}
      </p>
      <div class={storyViewStyles.ways}>
        {navigator.canShare?.({ files: [asFile("")] }) &&
          way("Share", "Send the web page to a friend", share, fonts === null)}
        {way(
          "Save as a web page",
          "One file, set as you see it, that opens anywhere",
          () => saveAs(pageName, page(), "text/html"),
          fonts === null,
        )}
        {way("Print", "On paper, or as a PDF", onPrint)}
        {way("Copy", "To paste into a letter or a chat", copy)}
        {way("Save as Markdown", "For Obsidian, or any text editor", () =>
          saveAs(fileName(tale.title, "md"), toMarkdown(tale), "text/markdown"),
        )}
        {way("Export the game", "To play on from here, on any device", () => exportSave(save))}
      </div>
    </>
  );
}
