import type { RefObject } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";

/** A viewport that has lost this much of its height has a keyboard over it. */
const KEYBOARD_PX = 120;

/** Gives a stage the whole screen, or as much of it as a phone's keyboard leaves. */
export function useFillViewport(stage: RefObject<HTMLElement>, wanted: boolean): void {
  // Styles could ask `body:has()`, but then every move would restyle the whole page.
  useLayoutEffect(() => {
    if (!wanted) return;
    const page = document.documentElement;
    page.toggleAttribute("data-staged", true);
    return () => page.removeAttribute("data-staged");
  }, [wanted]);

  // The keyboard covers the page without resizing it.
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
