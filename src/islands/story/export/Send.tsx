import { useEffect, useState } from "preact/hooks";
import { fileName } from "#saves/files/file-name.ts";
import type { Save } from "#saves/save.ts";
import { approved, titleOf, withoutDice } from "#saves/story/story.ts";
import { download, exportSave, INVITATION_WARNING } from "#state/shelf/download.ts";
import type { IllustratedStory } from "../use-story.ts";
import styles from "./Send.module.css";

async function loadFormats() {
  const formats = await import("./formats.ts");
  return { ...formats, fonts: await formats.embeddedFonts() };
}
type Formats = Awaited<ReturnType<typeof loadFormats>>;

/**
 * The ways to send a story. Each reports what it did through `onStatus`, except a share, which the
 * system's own sheet confirms.
 */
export function useSending(
  storyNow: () => IllustratedStory,
  { hasDice, playUrl }: { hasDice: boolean; playUrl: string },
  onStatus: (status: string) => void,
) {
  // Browsers allow sharing and copying only straight after a tap, so this loads beforehand.
  const [loading, setLoading] = useState<Promise<Formats | undefined>>();
  const load = () => loadFormats().catch(() => undefined);
  useEffect(() => setLoading(load()), []);
  const withFormats =
    (action: (formats: Formats, sent: IllustratedStory) => unknown) => async () => {
      const formats = await (loading ?? load());
      if (formats) action(formats, approved(hasDice ? storyNow() : withoutDice(storyNow())));
      else onStatus("This could not be loaded. Check your connection, and reload the page.");
    };

  const pageOf = ({ htmlFileOf, fonts }: Formats, sent: IllustratedStory) =>
    new File([htmlFileOf(sent, playUrl, fonts)], fileName(titleOf(sent), "html"), {
      type: "text/html",
    });
  function saveAs(file: File) {
    download(file.name, file, file.type);
    onStatus(`“${file.name}” is among your downloads, to attach to any message.`);
  }

  return {
    /** Opens the share sheet with the web page. Where there is none, it downloads the page. */
    send: withFormats(async (formats, sent) => {
      const files = [pageOf(formats, sent)] as [File];
      if (!navigator.canShare?.({ files })) return saveAs(files[0]);
      await navigator
        .share({ title: titleOf(sent), files })
        .catch(({ name }: Error) => name === "AbortError" || saveAs(files[0]));
    }),
    savePage: withFormats((formats, sent) => saveAs(pageOf(formats, sent))),
    saveMarkdown: withFormats(({ toMarkdown }, sent) =>
      saveAs(
        new File([toMarkdown(sent, playUrl)], fileName(titleOf(sent), "md"), {
          type: "text/markdown",
        }),
      ),
    ),
    copy: withFormats(async ({ toPlainText, toRichText }, sent) => {
      try {
        await navigator.clipboard.write([
          new ClipboardItem({
            "text/plain": new Blob([toPlainText(sent, playUrl)], { type: "text/plain" }),
            "text/html": new Blob([toRichText(sent, playUrl)], { type: "text/html" }),
          }),
        ]);
        onStatus("The story is copied.");
      } catch {
        onStatus(
          "This browser would not copy it. Select the story's text, or save it as Markdown.",
        );
      }
    }),
  };
}

const Option = ({ name, about, onClick }: { name: string; about: string; onClick(): void }) => (
  <button type="button" class={styles.option} onClick={onClick}>
    <b>{name}</b>
    <small>{about}</small>
  </button>
);

interface Props {
  sending: ReturnType<typeof useSending>;
  status: string;
  save: Save;
  /** Closes the drawer, which must not be printed, and then prints. */
  onPrint(): void;
}

export const OtherWays = ({ sending, status, save, onPrint }: Props) => (
  <>
    <p class={styles.status} role="status">
      {status || "Each has the story just as you see it."}
    </p>
    <div class={styles.options}>
      <Option name="Copy" about="To paste into a letter or a chat" onClick={sending.copy} />
      <Option name="Print" about="On paper, or as a PDF" onClick={onPrint} />
      <Option
        name="Save as a web page"
        about="One file that opens anywhere"
        onClick={sending.savePage}
      />
      <Option
        name="Save as Markdown"
        about="For Obsidian, or any text editor"
        onClick={sending.saveMarkdown}
      />
      <Option
        name="Export the game"
        about={save.table ? INVITATION_WARNING : "To play on from here, on any device"}
        onClick={() => exportSave(save)}
      />
    </div>
  </>
);
