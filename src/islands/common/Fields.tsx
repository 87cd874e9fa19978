import type { ComponentChildren } from "preact";
import type { Bound } from "./form.ts";

type Labelled<T> = Bound<T> & { label: ComponentChildren };

export function Text({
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

export const Check = ({ label, value, onChange }: Labelled<boolean>) => (
  <label class="check">
    <input
      type="checkbox"
      checked={value}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
    <span>{label}</span>
  </label>
);

export const More = ({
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
