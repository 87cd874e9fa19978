import { useEffect, useLayoutEffect, useState } from "preact/hooks";

/** Enough to fill a screen, and then as many more as can be made between two frames. */
const [AT_FIRST, AT_A_TIME] = [2, 4];

/**
 * How many of a story's chunks to render. The first appears at once and the rest follow, a few
 * each frame, so that find-in-page works. Printing renders them all immediately.
 */
export function useRenderedChunks(total: number): number {
  const [count, setCount] = useState(AT_FIRST);
  useEffect(
    () => setCount((now) => (now + AT_A_TIME < total ? now + AT_A_TIME : Infinity)),
    [count],
  );
  useLayoutEffect(() => {
    const renderAll = () => setCount(Infinity);
    addEventListener("beforeprint", renderAll);
    return () => removeEventListener("beforeprint", renderAll);
  }, []);
  return count;
}
