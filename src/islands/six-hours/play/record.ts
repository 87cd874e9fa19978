import type { Bound, Form } from "../../common/form.ts";

/** Binds a flat object of text and flags to a form, one field a property. */
export function recordOn<T extends object>(form: Form, blank: T): Bound<T> {
  const fields = Object.entries(blank).map(
    ([key, unset]) =>
      [
        key,
        (typeof unset === "boolean" ? form.flag(key) : form.text(key)) as Bound<unknown>,
      ] as const,
  );
  return {
    value: Object.fromEntries(fields.map(([key, { value }]) => [key, value])) as T,
    onChange(next) {
      for (const [key, { value, onChange }] of fields)
        if (next[key as keyof T] !== value) onChange(next[key as keyof T]);
    },
  };
}
