import type { ComponentChildren } from "preact";
import type { Binding } from "./binding.ts";
import { TextBox } from "./TextBox.tsx";
import { BringBack } from "./TypedWords.tsx";

type Labelled<T> = Binding<T> & { label: ComponentChildren };

export const TextField = ({
  label,
  long,
  placeholder,
  ...binding
}: Labelled<string> & { long?: boolean; placeholder?: string }) => (
  <>
    <label class="field">
      <span>{label}</span>
      <TextBox
        input={!long}
        rows={long ? 2 : undefined}
        autocomplete="off"
        placeholder={placeholder}
        {...binding}
      />
    </label>
    <BringBack {...binding} />
  </>
);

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
