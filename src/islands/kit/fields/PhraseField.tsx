import type { Binding } from "./binding.ts";
import styles from "./PhraseField.module.css";

interface Props extends Binding<string> {
  label: string;
  placeholder?: string;
  onEnter?(): void;
}

/** A ruled line for one phrase. It wraps and grows, so that a long one is shown whole. */
export function PhraseField({ label, placeholder, value, onChange, onEnter }: Props) {
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (!event.repeat) onEnter?.();
  }
  return (
    <span class={styles.root} data-words={value}>
      <textarea
        dir="auto"
        rows={1}
        enterkeyhint={onEnter ? "next" : "done"}
        aria-label={label}
        placeholder={placeholder}
        value={value}
        onKeyDown={onKeyDown}
        onInput={(event) => onChange(event.currentTarget.value.replace(/\n/g, " "))}
      />
    </span>
  );
}
