import { IconButton } from "#islands/kit/Icon.tsx";

/** Closes the note that it is in. The button goes with the note, so the board takes the focus. */
export function DismissButton({ label, onClick }: { label: string; onClick(): void }) {
  function dismiss() {
    document.activeElement?.closest<HTMLElement>("[data-step]")?.focus();
    onClick();
  }
  return <IconButton icon="close" label={label} onClick={dismiss} />;
}
