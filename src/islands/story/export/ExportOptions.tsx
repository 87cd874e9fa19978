import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GAMES } from "#games.ts";
import { fileName } from "#saves/files/file-name.ts";
import type { Save } from "#saves/save.ts";
import type { Story } from "#saves/story/story.ts";
import { download, exportSave, INVITATION_WARNING } from "#state/shelf/download.ts";
import styles from "./ExportOptions.module.css";

async function loadFormats() {
  const formats = await import("./formats.ts");
  return { ...formats, fonts: await formats.embeddedFonts() };
}
type Formats = Awaited<ReturnType<typeof loadFormats>>;

interface OptionProps {
  name: string;
  about: string;
  /** Without it, the option is disabled. */
  onClick: (() => void) | undefined;
}

const Option = ({ name, about, onClick }: OptionProps) => (
  <button type="button" class={styles.option} disabled={!onClick} onClick={onClick}>
    <b>{name}</b>
    <small>{about}</small>
  </button>
);

interface Props {
  story: Story<ComponentChild>;
  save: Save;
  /** Closes the drawer, which must not be printed, and then prints. */
  onPrint(): void;
}

export function ExportOptions({ story, save, onPrint }: Props) {
  const [status, setStatus] = useState("");
  // Browsers allow sharing and copying only straight after a tap, so this loads beforehand.
  const [formats, setFormats] = useState<Formats>();
  useEffect(() => {
    loadFormats().then(setFormats, () =>
      setStatus("Some of these could not be loaded. Check your connection, and reload the page."),
    );
  }, []);
  const onceLoaded = (action: (formats: Formats) => void) => formats && (() => action(formats));

  const pageName = fileName(story.title, "html");
  const asFile = (html: string) => new File([html], pageName, { type: "text/html" });
  const pageFile = ({ htmlFileOf, fonts }: Formats) =>
    asFile(htmlFileOf(story, GAMES[save.kind].world, fonts));

  function saveAs(name: string, content: BlobPart, type: string) {
    download(name, content, type);
    setStatus(`“${name}” is among your downloads.`);
  }
  const savePage = (formats: Formats) => saveAs(pageName, pageFile(formats), "text/html");
  const saveMarkdown = ({ toMarkdown }: Formats) =>
    saveAs(fileName(story.title, "md"), toMarkdown(story), "text/markdown");

  async function share(formats: Formats) {
    try {
      await navigator.share({ title: story.title, files: [pageFile(formats)] });
    } catch (error) {
      if ((error as Error).name !== "AbortError")
        setStatus("This browser would not share it. Save it as a web page, and send that file.");
    }
  }

  async function copy({ toPlainText, storyMarkup }: Formats) {
    const withoutArt = {
      ...story,
      art: null,
      cast: story.cast.map((member) => ({ ...member, art: null })),
    };
    try {
      await navigator.clipboard.write([
        new ClipboardItem({
          "text/plain": new Blob([toPlainText(story)], { type: "text/plain" }),
          "text/html": new Blob([storyMarkup(withoutArt)], { type: "text/html" }),
        }),
      ]);
      setStatus("The story is copied.");
    } catch {
      setStatus("This browser would not copy it. Select the story's text, or save it as Markdown.");
    }
  }

  return (
    <>
      <p class={styles.status} role="status">
        {status ||
          (story.mechanics ? "It will have its margin notes." : "It will have no mechanics.")}
      </p>
      <div class={styles.options}>
        {navigator.canShare?.({ files: [asFile("")] }) && (
          <Option name="Share" about="Send the web page to a friend" onClick={onceLoaded(share)} />
        )}
        <Option
          name="Save as a web page"
          about="One file, set as you see it, that opens anywhere"
          onClick={onceLoaded(savePage)}
        />
        <Option name="Print" about="On paper, or as a PDF" onClick={onPrint} />
        <Option name="Copy" about="To paste into a letter or a chat" onClick={onceLoaded(copy)} />
        <Option
          name="Save as Markdown"
          about="For Obsidian, or any text editor"
          onClick={onceLoaded(saveMarkdown)}
        />
        <Option
          name="Export the game"
          about={save.table ? INVITATION_WARNING : "To play on from here, on any device"}
          onClick={() => exportSave(save)}
        />
      </div>
    </>
  );
}
