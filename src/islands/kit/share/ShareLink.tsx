import { useState } from "preact/hooks";
import { QrCode } from "./QrCode.tsx";
import styles from "./ShareLink.module.css";

interface Props {
  link: string;
  /** What it opens. */
  name: string;
  label?: string;
}

/** A link to scan or to copy. */
export function ShareLink({ link, name, label = "A link that holds this character" }: Props) {
  const [status, setStatus] = useState("");
  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setStatus("The link is copied.");
    } catch {
      setStatus("This browser would not copy it. Select the link and copy it yourself.");
    }
  }
  return (
    <div class={styles.root}>
      <QrCode link={link} label={`A QR code that opens ${name}`} />
      <div class="row">
        <label class="field">
          <span>{label}</span>
          <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <button type="button" onClick={copy}>
          Copy link
        </button>
      </div>
      <p role="status">{status || "Point a phone’s camera at the code, or send the link."}</p>
    </div>
  );
}
