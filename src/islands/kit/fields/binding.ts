import type { Desk } from "#state/desk/desk.ts";

/** A value, and the way to change it. Spread one into a field's props. */
export interface Binding<T> {
  value: T;
  onChange(value: T): void;
  /** Its id, such as `roll.goal`. Words typed in a field that has one are never lost. */
  field?: string;
}

/**
 * A form whose fields are stored in the desk's drafts, and so survive a reload. Its name says what
 * it is for, such as `attempt4` for turn 4, so that a draft never fills a later, unrelated form.
 */
export function draftForm(desk: Pick<Desk<unknown, never>, "drafts" | "draft">, name: string) {
  const text = (field: string, unset = ""): Binding<string> => ({
    field: `${name}.${field}`,
    value: desk.drafts[`${name}.${field}`] ?? unset,
    onChange: (value) => desk.draft(`${name}.${field}`, value),
  });
  const parsed = <T>(binding: Binding<string>, read: (text: string) => T): Binding<T> => ({
    value: read(binding.value),
    onChange: (value) => binding.onChange(String(value)),
  });
  return {
    name,
    text,
    flag: (field: string) => parsed(text(field), (value) => value === "true"),
    /** One of several values; the first stands in when the draft is none of them. */
    oneOf: <T>(field: string, values: readonly T[]) =>
      parsed(
        text(field),
        (value) => values.find((one) => String(one) === value) ?? (values[0] as T),
      ),
    /** Any number of the given values. None may contain a comma. */
    someOf: <T>(field: string, values: readonly T[]) =>
      parsed(text(field), (value) =>
        values.filter((one) => value.split(",").includes(String(one))),
      ),
  };
}

export type DraftForm = ReturnType<typeof draftForm>;

/** Binds one property of an object that is replaced whole on each change. */
export const bindProperty = <T, K extends keyof T>(
  { value, onChange, field }: Binding<T>,
  key: K,
): Binding<T[K]> => ({
  field: field && `${field}.${String(key)}`,
  value: value[key],
  onChange: (part) => onChange({ ...value, [key]: part }),
});

/** Binds a tick box to one member of a list. */
export const bindMembership = <T>(
  { value, onChange }: Binding<T[]>,
  member: T,
): Binding<boolean> => ({
  value: value.includes(member),
  onChange: (on) => onChange(on ? [...value, member] : value.filter((other) => other !== member)),
});
