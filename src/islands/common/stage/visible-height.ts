import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** A viewport that has lost this much of its height has a keyboard over it. */
const KEYBOARD_PX = 120;

/** A phone's keyboard covers the page without resizing it. This fits a stage to what is left. */
export function useVisibleHeight(stage: RefObject<HTMLElement>, wanted: boolean): void {
  useEffect(() => {
    const [box, viewport] = [stage.current, window.visualViewport];
    if (!wanted || !box || !viewport) return;
    const fit = () => {
      // Pinching to zoom shrinks the viewport too, and must leave the stage alone.
      const typing = innerHeight - viewport.height * viewport.scale > KEYBOARD_PX;
      const opened = typing && !box.hasAttribute("data-typing");
      box.toggleAttribute("data-typing", typing);
      box.style.setProperty("--visible-height", typing ? `${viewport.height}px` : null);
      box.style.setProperty("--visible-top", typing ? `${viewport.offsetTop}px` : null);
      if (opened) document.activeElement?.scrollIntoView({ block: "nearest" });
    };
    viewport.addEventListener("resize", fit);
    viewport.addEventListener("scroll", fit);
    return () => {
      viewport.removeEventListener("resize", fit);
      viewport.removeEventListener("scroll", fit);
    };
  }, [wanted]);
}
