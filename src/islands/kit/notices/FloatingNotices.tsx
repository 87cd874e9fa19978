import { render, type ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import styles from "./FloatingNotices.module.css";

/**
 * Holds notices in sight over the whole page. A modal dialog makes all outside it inert, so they
 * move into whichever dialog is on top. Otherwise they go in the stage, for its colours.
 */
export function FloatingNotices({ children }: { children: ComponentChildren }) {
  const box = useMemo(
    () => Object.assign(document.createElement("div"), { className: styles.root }),
    [],
  );
  useLayoutEffect(() => {
    let dialogs: Element[] = [];
    function place(): void {
      const open = [...document.querySelectorAll("dialog:modal")];
      dialogs = [...new Set([...dialogs.filter((dialog) => open.includes(dialog)), ...open])];
      const host =
        dialogs.at(-1) ?? document.querySelector("[data-part~=stage][data-full]") ?? document.body;
      if (box.parentNode !== host) host.append(box);
    }
    const watcher = new MutationObserver(place);
    watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
    place();
    return () => {
      watcher.disconnect();
      render(null, box);
      box.remove();
    };
  }, []);
  useLayoutEffect(() => render(<>{children}</>, box));
  return null;
}

/** One notice, to be put inside `FloatingNotices`. */
export const Notice = (props: { role?: "alert" | "status"; children: ComponentChildren }) => (
  <div class={styles.notice} {...props} />
);

/** A lasting notice that the player has folded up. */
export const FoldedNotice = ({ onClick, children }: { onClick(): void; children: string }) => (
  <button type="button" class={styles.tag} onClick={onClick}>
    <span>{children}</span>
  </button>
);
