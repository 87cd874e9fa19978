import { useLayoutEffect } from "preact/hooks";
import { useRootAttribute } from "#islands/kit/use-root-attribute.ts";

/** A viewport that has lost this much of its height while a field has the focus has a keyboard over it. */
const KEYBOARD_PX = 120;
const TEXT_FIELD = "textarea, input:not([type=checkbox], [type=radio], [type=range])";

/**
 * Marks the page while a stage fills it (`data-staged`) and while a keyboard is up (`data-typing`).
 * Chromium shrinks the page for a keyboard. Safari shrinks only the visual viewport, so its size and
 * position are passed to the styles as `--visible-height` and `--visible-top`.
 */
export function useFillViewport(wanted: boolean): void {
  useRootAttribute("data-staged", wanted);
  useLayoutEffect(() => {
    const [page, viewport] = [document.documentElement, window.visualViewport];
    if (!wanted || !viewport) return;
    let full = { width: innerWidth, height: innerHeight };

    const fit = () => {
      const field = document.activeElement?.closest(TEXT_FIELD);
      const wasTyping = page.hasAttribute("data-typing");
      const resized = innerWidth !== full.width || innerHeight > full.height;
      if (resized || (!field && !wasTyping)) full = { width: innerWidth, height: innerHeight };
      // Pinching to zoom shrinks the viewport too, and must leave the stage alone.
      const typing =
        (!!field || wasTyping) && full.height - viewport.height * viewport.scale > KEYBOARD_PX;
      page.toggleAttribute("data-typing", typing);
      page.style.setProperty("--visible-height", typing ? `${viewport.height}px` : null);
      page.style.setProperty("--visible-top", typing ? `${viewport.offsetTop}px` : null);
      if (typing && !wasTyping) field?.scrollIntoView({ block: "nearest" });
    };

    const listening = new AbortController();
    for (const type of ["resize", "scroll"])
      viewport.addEventListener(type, fit, { signal: listening.signal });
    return () => {
      listening.abort();
      page.removeAttribute("data-typing");
    };
  }, [wanted]);
}
