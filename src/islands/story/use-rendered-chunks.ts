import { useEffect, useLayoutEffect, useState } from "preact/hooks";

/** Enough to fill a screen, and then as many more as can be made between two frames. */
const [AT_FIRST, AT_A_TIME] = [1, 4];

/**
 * How many of a story's leaves to draw. The first is shown at once and the rest follow, a few a
 * frame, so that the browser can search them all. Paper waits for none of them.
 */
export function useRenderedChunks(leaves: number): number {
  const [drawn, draw] = useState(AT_FIRST);
  useEffect(() => draw((now) => (now + AT_A_TIME < leaves ? now + AT_A_TIME : Infinity)), [drawn]);
  useLayoutEffect(() => {
    const drawAll = () => draw(Infinity);
    addEventListener("beforeprint", drawAll);
    return () => removeEventListener("beforeprint", drawAll);
  }, []);
  return drawn;
}
