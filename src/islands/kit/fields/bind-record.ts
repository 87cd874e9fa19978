import type { Binding, DraftForm } from "./binding.ts";

/** Binds a flat object of text and flags to a form, one field a property. */
export function bindRecord<T extends object>(form: DraftForm, blank: T): Binding<T> {
  const fields = Object.entries(blank).map(
    ([key, unset]) =>
      [
        key,
        (typeof unset === "boolean" ? form.flag(key) : form.text(key)) as Binding<unknown>,
      ] as const,
  );
  return {
    field: form.name,
    value: Object.fromEntries(fields.map(([key, { value }]) => [key, value])) as T,
    onChange(next) {
      for (const [key, { value, onChange }] of fields)
        if (next[key as keyof T] !== value) onChange(next[key as keyof T]);
    },
  };
}
