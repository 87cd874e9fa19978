import { useEffect, useRef } from "preact/hooks";
import { closeOnBack } from "#client/back-button.ts";

/** While `open` is true, the browser's Back calls `close` and stays on the page. */
export function useCloseOnBack(open: boolean, close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  // After the paint, because adding a history entry is slow.
  useEffect(() => (open ? closeOnBack(() => latest.current()) : undefined), [open]);
}
