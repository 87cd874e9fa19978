import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Binding } from "#islands/kit/fields/binding.ts";
import { IconButton } from "#islands/kit/Icon.tsx";
import styles from "./SparkField.module.css";

interface Props extends Binding<string> {
  label: string;
  placeholder?: string;
  /** A passage of the story: it takes new lines, and its label is for screen readers alone. */
  prose?: boolean;
  /** Offers a spark to fill it with. */
  suggest?(not: string): string;
  /** Its label says already that the words are ours. */
  ours?: boolean;
  /** Takes the spark in place of `onChange`. */
  onSpark?(spark: string): void;
  onEnter?(): void;
  onBlur?(): void;
  /** A control at the end of the line. */
  children?: ComponentChildren;
}

/** A line to write on, which grows with what is written. */
export function SparkField(props: Props) {
  const { label, value, onChange, placeholder, prose, suggest, onEnter, onBlur, children } = props;
  /** The spark that is showing, and any words of the player's that sparks have pushed aside. */
  const [swap, setSwap] = useState({ spark: "", own: "" });
  const sparked = value === swap.spark;
  const marked = sparked && !!value && !props.ours;
  function takeSpark(spark: string) {
    setSwap({ spark, own: sparked ? swap.own : value });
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
          onBlur={onBlur}
        />
        <span class={styles.size} aria-hidden="true" data-text={value || placeholder} />
      </label>
      {suggest && (
        <span class="sr-only" role="status">
          {sparked && value ? `Our spark: ${value}` : ""}
        </span>
      )}
      {sparked && swap.own && (
        <IconButton
          icon="undo"
          label={`Bring back “${swap.own}”`}
          onClick={() => onChange(swap.own)}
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
