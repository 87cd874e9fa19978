import { usePersisted } from "#islands/kit/hooks.ts";
import { BLANK_LOVER } from "#rules/six-hours/cast.ts";
import { practice } from "#state/six-hours/practice/store.ts";
import { RollList } from "./RollList.tsx";

interface Props {
  who: "hero" | "lover";
  trait: string;
  title: string;
  list: readonly string[];
}

/** One of the book's lists, which also sets that trait of the reader's own hero or Lover. */
export function TraitList({ who, trait, title, list }: Props) {
  const person = usePersisted(practice).value.table[who] ?? BLANK_LOVER;
  return (
    <RollList
      title={title}
      entries={list.map((text) => ({ text, notes: [] }))}
      masks={trait === "mask"}
      choice={{
        value: String(Reflect.get(person, trait)),
        onChange: (entry) => practice.change({ [who]: { ...person, [trait]: entry } }),
      }}
    />
  );
}
