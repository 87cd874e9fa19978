import type { Persisted, StorageFailure } from "#state/persisted.ts";
import { download } from "#state/shelf/download.ts";
import styles from "./NotSaving.module.css";

export const STORAGE_FAILURE_TEXT: Record<StorageFailure, string> = {
  blocked: "this browser blocks storage",
  disconnected: "this browser's storage is not answering",
  full: "this browser's storage is full",
  damaged: "what was stored here is damaged",
  newer: "what was stored here is from a newer version of the site",
};

export function NotSaving<T>({
  store,
  storageFailure,
}: {
  store: Persisted<T>;
  storageFailure: StorageFailure | null;
}) {
  if (!storageFailure) return null;
  return (
    <div class={`notice row ${styles.root}`} role="status">
      <p>
        <strong>Not saving:</strong>{" "}
        <span>{`${STORAGE_FAILURE_TEXT[storageFailure]}. Everything works until you leave this page.`}</span>
      </p>
      {(storageFailure === "damaged" || storageFailure === "newer") && (
        <>
          <button
            type="button"
            onClick={() => download("two-midnights-unreadable.txt", store.stored(), "text/plain")}
          >
            Download it
          </button>
          <button type="button" onClick={store.overwrite}>
            Discard it and save again
          </button>
        </>
      )}
    </div>
  );
}
