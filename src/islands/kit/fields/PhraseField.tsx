import type { Binding } from "./binding.ts";
import { TextBox } from "./TextBox.tsx";
import { BringBack } from "./TypedWords.tsx";
import styles from "./PhraseField.module.css";

interface Props extends Binding<string> {
  label: string;
  placeholder?: string;
  onEnter?(): void;
}

/** A ruled line for one phrase. It wraps and grows, so that a long one is shown whole. */
export function PhraseField({ label, placeholder, onEnter, ...binding }: Props) {
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (!event.repeat) onEnter?.();
  }
  return (
    <>
      <span class={styles.root} data-words={binding.value}>
        <TextBox
          oneLine
          rows={1}
          enterkeyhint={onEnter ? "next" : "done"}
          aria-label={label}
          placeholder={placeholder}
          onKeyDown={onKeyDown}
          {...binding}
        />
      </span>
      <BringBack {...binding} />
    </>
  );
}
