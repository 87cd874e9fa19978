import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Binding } from "#islands/kit/fields/binding.ts";
import { TextBox } from "#islands/kit/fields/TextBox.tsx";
import { BringBack, useRecordTyping } from "#islands/kit/fields/TypedWords.tsx";
import { IconButton } from "#islands/kit/Icon.tsx";
import styles from "./SparkField.module.css";

interface Props extends Binding<string> {
  label: string;
  placeholder?: string;
  /** Allows line breaks, and hides the label from all but screen readers. */
  prose?: boolean;
  /** Puts the label on the same line as the text. */
  inline?: boolean;
  /** Adds a button that fills the field with a suggestion other than `not`. */
  suggest?(not: string): string;
  /** Called for a suggestion, in place of `onChange`. */
  onSpark?(spark: string): void;
  onEnter?(): void;
  /** A control at the end of the line. */
  children?: ComponentChildren;
}

/**
 * Releases 1 and 2 kept no record of typed words, so a field that they may have filled is recorded
 * before a suggestion replaces its text. Fields named for an hour (see play/forms.ts) are newer.
 */
const mayLackRecord = (field = "") => !/^hour\d\./.test(field);

/** A text field that grows with its text, and can offer suggestions. */
export function SparkField(props: Props) {
  const { label, field, value, onChange, placeholder, prose, suggest, onEnter, children } = props;
  const binding = { field, value, onChange };
  const [lastSpark, setLastSpark] = useState("");
  const sparked = !!value && value === lastSpark;
  const [firstValue] = useState(value);
  const record = useRecordTyping(field);
  function takeSpark(spark: string) {
    if (value.trim() && value === firstValue && mayLackRecord(field)) record(value, value);
    setLastSpark(spark);
    (props.onSpark ?? onChange)(spark);
  }
  function onKeyDown(event: KeyboardEvent) {
    if (prose || event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (!event.ctrlKey && !event.metaKey) onEnter?.();
  }
  return (
    <>
      <div
        class={styles.root}
        data-part="spark-field"
        data-prose={prose || undefined}
        data-inline={props.inline || undefined}
      >
        <label>
          <span class={prose ? "sr-only" : "eyebrow"}>
            {label}
            {sparked && <i aria-hidden="true">our spark</i>}
          </span>
          <TextBox
            rows={1}
            oneLine={!prose}
            placeholder={placeholder}
            onKeyDown={onKeyDown}
            {...binding}
          />
          <span class={styles.sizer} aria-hidden="true" data-text={value || placeholder} />
        </label>
        {suggest && (
          <>
            <span class="sr-only" role="status">
              {sparked ? `Our spark: ${value}` : ""}
            </span>
            <IconButton
              icon={value ? "again" : "spark"}
              label={`A spark of ours for “${label}”`}
              repeat
              onClick={() => takeSpark(suggest(value))}
            />
          </>
        )}
        {children}
      </div>
      <BringBack {...binding} />
    </>
  );
}
