import { download } from "../../state/download.ts";
import type { Kept, Trouble } from "../../state/kept.ts";
import "./NotSaving.css";

export const TROUBLES: Record<Trouble, string> = {
  blocked: "this browser blocks storage",
  full: "this browser's storage is full",
  damaged: "what was stored here is damaged",
  newer: "what was stored here is from a newer version of the site",
};

export function NotSaving<T>({ store, trouble }: { store: Kept<T>; trouble: Trouble | null }) {
  if (!trouble) return null;
  return (
    <div class="notice row not-saving" role="status">
      <p>
        <strong>Not saving:</strong>{" "}
        <span>{`${TROUBLES[trouble]}. Everything works until you leave this page.`}</span>
      </p>
      {(trouble === "damaged" || trouble === "newer") && (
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
