import { useEffect } from "preact/hooks";

/** Makes Ctrl-Enter or ⌘-Enter press the main button, wherever the focus is. */
export function useMainButtonKey(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    function press(event: KeyboardEvent) {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.isComposing) return;
      event.preventDefault();
      const within =
        [...document.querySelectorAll("dialog[open]")].at(-1) ??
        document.querySelector("[data-part~=dock]");
      const main = [...(within?.querySelectorAll<HTMLElement>("button.primary") ?? [])].at(-1);
      main?.focus();
      main?.click();
    }
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, [wanted]);
}
