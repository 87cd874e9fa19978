import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import styles from "./QrCode.module.css";

/** The bytes that the largest QR code holds. */
const CAPACITY = 2953;
/** The blank squares that a camera needs round a code. */
const QUIET_ZONE = 4;

function squaresOf(link: string): { size: number; path: string } {
  const { data, size } = encode(link, { ecc: "L", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return { size, path: squares.join("") };
}

/** A link for a phone's camera. `label` says what it opens. */
export function QrCode({ link, label }: { link: string; label: string }) {
  const code = useMemo(
    () => (new TextEncoder().encode(link).length > CAPACITY ? null : squaresOf(link)),
    [link],
  );
  if (!code) return <p>This link is too long for a QR code. Copy it and send it instead.</p>;
  return (
    <svg
      class={styles.root}
      viewBox={`0 0 ${code.size} ${code.size}`}
      role="img"
      aria-label={label}
    >
      <path d={code.path} />
    </svg>
  );
}
