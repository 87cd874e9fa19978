import type { Desk } from "#state/desk/desk.ts";

export interface Binding<T> {
  value: T;
  onChange(value: T): void;
}

/** A form whose fields live in the desk's drafts, and so survive a reload. */
export function draftForm(desk: Pick<Desk<unknown, never>, "drafts" | "draft">, name: string) {
  const text = (field: string, unset = ""): Binding<string> => ({
    value: desk.drafts[`${name}.${field}`] ?? unset,
    onChange: (value) => desk.draft(`${name}.${field}`, value),
  });
  const via = <T>(bound: Binding<string>, read: (text: string) => T): Binding<T> => ({
    value: read(bound.value),
    onChange: (value) => bound.onChange(String(value)),
  });
  return {
    name,
    text,
    flag: (field: string) => via(text(field), (value) => value === "true"),
    /** One of several values; the first stands in when the draft is none of them. */
    oneOf: <T>(field: string, values: readonly T[]) =>
      via(text(field), (value) => values.find((one) => String(one) === value) ?? (values[0] as T)),
    /** Any number of the given values. None may contain a comma. */
    someOf: <T>(field: string, values: readonly T[]) =>
      via(text(field), (value) => values.filter((one) => value.split(",").includes(String(one)))),
  };
}

export type DraftForm = ReturnType<typeof draftForm>;

/** Binds one property of an object that is replaced whole on each change. */
export const bindProperty = <T, K extends keyof T>(
  { value, onChange }: Binding<T>,
  key: K,
): Binding<T[K]> => ({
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
