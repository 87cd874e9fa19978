import { useState } from "preact/hooks";

interface Props {
  name: string;
  /** The name of the character on the practice table, if there is one. */
  currentName: string | null;
  onCopy(): void;
}

/** Copies a linked character to the practice table, and asks before replacing one. */
export function CopyToPractice({ name, currentName, onCopy }: Props) {
  const [status, setStatus] = useState<"offered" | "asking" | "copied">("offered");
  function copy() {
    onCopy();
    setStatus("copied");
  }
  return (
    <>
      <button type="button" onClick={() => (currentName ? setStatus("asking") : copy())}>
        Keep on my practice table
      </button>
      {status === "asking" && (
        <div class="notice row" role="alert">
          <p>{`Your practice table already holds ${currentName}.`}</p>
          <button type="button" onClick={copy}>
            {`Replace ${currentName}`}
          </button>
          <button type="button" onClick={() => setStatus("offered")}>
            Leave it as it is
          </button>
        </div>
      )}
      <p role="status">{status === "copied" ? `${name} is now on your practice table.` : ""}</p>
    </>
  );
}
