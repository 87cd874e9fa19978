import { useLayoutEffect, useRef } from "preact/hooks";
import { GrowingField } from "./GrowingField.tsx";
import { Prose } from "./Prose.tsx";
import styles from "./Passage.module.css";

interface Props {
  text: string;
  onChange(text: string): void;
  open: boolean;
  onToggle(open: boolean): void;
  class?: string;
}

/** Prose on a stage, edited in place. A tap opens it, and Escape or leaving it closes it. */
export function Passage({ text, onChange, open, onToggle, class: className = "" }: Props) {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const textarea = root.current?.querySelector("textarea");
    textarea?.focus();
    textarea?.setSelectionRange(text.length, text.length);
  }, [open]);
  function closeOnEscape({ key, isComposing }: KeyboardEvent) {
    if (key !== "Escape" || isComposing) return;
    root.current?.focus({ preventScroll: true });
    onToggle(false);
  }
  return (
    <div class={className} ref={root} tabIndex={-1}>
      {open ? (
        <div class={styles.editor}>
          <GrowingField
            aria-label="Your passage"
            placeholder="Write it as it was. *Stars* give emphasis."
            value={text}
            onChange={onChange}
            onKeyDown={closeOnEscape}
            onBlur={() => onToggle(false)}
          />
        </div>
      ) : (
        // A drag that selects text also ends in a click, which must not open the editor.
        <div class={styles.text} onClick={() => getSelection()?.toString() || onToggle(true)}>
          <Prose text={text} />
        </div>
      )}
    </div>
  );
}
