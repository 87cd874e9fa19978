import { useEffect } from "preact/hooks";

/** Ctrl-Enter, or ⌘-Enter, presses the main button from anywhere, which spares a long walk by Tab. */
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
