import { fileName } from "#saves/files/file-name.ts";
import type { Save } from "#saves/save.ts";

/** How a file left the page. `retry` opens the share sheet, and must be called from a new tap. */
export type Delivery =
  { is: "downloaded" | "shared" | "cancelled" } | { is: "needs-tap"; retry(): Promise<Delivery> };

/** Only iOS has `standalone`. It is true for a site opened from the home screen. */
const isIosHomeScreen = () => "standalone" in navigator && navigator.standalone === true;

function downloadByLink(file: File): Delivery {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return { is: "downloaded" };
}

async function share(file: File, isRetry = false): Promise<Delivery> {
  try {
    await navigator.share({ files: [file] });
    return { is: "shared" };
  } catch (error) {
    const { name } = error as Error;
    if (name === "AbortError") return { is: "cancelled" };
    // The share sheet opens only just after a tap, and a large backup takes longer than that.
    if (name === "NotAllowedError" && !isRetry)
      return { is: "needs-tap", retry: () => share(file, true) };
    return downloadByLink(file);
  }
}

/** From the iOS home screen a download link is unreliable, so there the share sheet is used. */
export async function download(
  name: string,
  content: BlobPart,
  type = "application/json",
): Promise<Delivery> {
  const file = new File([content], name, { type });
  return isIosHomeScreen() && navigator.canShare?.({ files: [file] })
    ? share(file)
    : downloadByLink(file);
}

/** To be shown wherever a shared game can be exported. */
export const INVITATION_WARNING =
  "An export holds this table's invitation, so anyone who has the file can join the game.";

export const exportSave = (save: Save): Promise<Delivery> =>
  download(
    fileName(save.title, save.table ? "with-invitation.json" : "json"),
    JSON.stringify(save),
  );
