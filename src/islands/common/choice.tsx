import { Select } from "./Fields.tsx";
import type { Form } from "./form.ts";

/** A drop-down in a form: the value chosen, and the field to show. */
export function choiceIn<T>(
  form: Form,
  field: string,
  label: string,
  options: readonly (readonly [T, string])[],
) {
  const bound = form.oneOf(
    field,
    options.map(([value]) => value),
  );
  return [bound.value, <Select label={label} options={[...options]} {...bound} />] as const;
}
