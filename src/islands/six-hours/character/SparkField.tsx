import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Binding } from "#islands/kit/fields/binding.ts";
import { IconButton } from "#islands/kit/Icon.tsx";
import styles from "./SparkField.module.css";

interface Props extends Binding<string> {
  label: string;
  placeholder?: string;
  /** Allows line breaks, and hides the label from all but screen readers. */
  prose?: boolean;
  /** Adds a button that fills the field with a suggestion other than `not`. */
  suggest?(not: string): string;
  /** The label already says "Our spark", so no marker is added. */
  labelledAsSpark?: boolean;
  /** Called for a suggestion, in place of `onChange`. */
  onSpark?(spark: string): void;
  onEnter?(): void;
  /** A control at the end of the line. */
  children?: ComponentChildren;
}

/** A text field that grows with its text, and can offer suggestions. */
export function SparkField(props: Props) {
  const { label, value, onChange, placeholder, prose, suggest, onEnter, children } = props;
  /** The current suggestion, and the player's own text that it replaced. */
  const [replaced, setReplaced] = useState({ spark: "", own: "" });
  const sparked = value === replaced.spark;
  const marked = sparked && !!value && !props.labelledAsSpark;
  function takeSpark(spark: string) {
    setReplaced({ spark, own: sparked ? replaced.own : value });
    (props.onSpark ?? onChange)(spark);
  }
  function onKeyDown(event: KeyboardEvent) {
    if (prose || event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (!event.ctrlKey && !event.metaKey) onEnter?.();
  }
  return (
    <div class={styles.root} data-part="spark-field" data-prose={prose || undefined}>
      <label>
        <span class={prose ? "sr-only" : "eyebrow"}>
          {label}
          {marked && <i aria-hidden="true">our spark</i>}
        </span>
        <textarea
          dir="auto"
          rows={1}
          value={value}
          placeholder={placeholder}
          onInput={({ currentTarget }) =>
            onChange(prose ? currentTarget.value : currentTarget.value.replaceAll("\n", " "))
          }
          onKeyDown={onKeyDown}
        />
        <span class={styles.sizer} aria-hidden="true" data-text={value || placeholder} />
      </label>
      {suggest && (
        <span class="sr-only" role="status">
          {sparked && value ? `Our spark: ${value}` : ""}
        </span>
      )}
      {sparked && replaced.own && (
        <IconButton
          icon="undo"
          label={`Bring back “${replaced.own}”`}
          onClick={() => onChange(replaced.own)}
        />
      )}
      {suggest && (
        <IconButton
          icon={value ? "again" : "spark"}
          label={`A spark of ours for “${label}”`}
          repeat
          onClick={() => takeSpark(suggest(value))}
        />
      )}
      {children}
    </div>
  );
}
