import type { ComponentChildren } from "preact";
import type { Binding } from "./binding.ts";

type Labelled<T> = Binding<T> & { label: ComponentChildren };

export function TextField({
  label,
  value,
  onChange,
  long,
  ...rest
}: Labelled<string> & { long?: boolean; placeholder?: string; list?: string }) {
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }) =>
    onChange(currentTarget.value);
  return (
    <label class="field">
      <span>{label}</span>
      {long ? (
        <textarea dir="auto" rows={2} value={value} onInput={onInput} {...rest} />
      ) : (
        <input dir="auto" value={value} onInput={onInput} autocomplete="off" {...rest} />
      )}
    </label>
  );
}

export const Checkbox = ({ label, value, onChange }: Labelled<boolean>) => (
  <label class="check">
    <input
      type="checkbox"
      checked={value}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
    <span>{label}</span>
  </label>
);

export const Disclosure = ({
  summary,
  children,
}: {
  summary: ComponentChildren;
  children: ComponentChildren;
}) => (
  <details>
    <summary>{summary}</summary>
    <div class="stack">{children}</div>
  </details>
);
