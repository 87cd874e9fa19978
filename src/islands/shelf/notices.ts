import { STORAGE_FAILURE_TEXT } from "#islands/kit/notices/NotSaving.tsx";
import type { StorageFailure } from "#state/persisted.ts";
import type { Delivery } from "#state/shelf/download.ts";

/** What the shelf says after an action. Its button runs another action, such as Undo. */
export interface ShelfNotice {
  text: string;
  button?: { label: string; action(): Promise<ShelfNotice | null> };
}

/** Waits for an action, and shows its notice or why it failed. */
export type ShowResult = (action: Promise<ShelfNotice | null>) => void;

export const failureText = (failure: StorageFailure): string =>
  `That did not work, because ${STORAGE_FAILURE_TEXT[failure]}.`;

/** `file` begins a sentence, as in "The backup". `note` is a further sentence about it. */
export function deliveryNotice(delivery: Delivery, file: string, note = ""): ShelfNotice | null {
  if (delivery.is === "cancelled") return null;
  if (delivery.is === "needs-tap") {
    const action = async () => deliveryNotice(await delivery.retry(), file, note);
    return { text: `${file} is ready.`, button: { label: "Share", action } };
  }
  const where = delivery.is === "shared" ? "has been sent" : "is among your downloads";
  return { text: `${file} ${where}. ${note}`.trim() };
}
