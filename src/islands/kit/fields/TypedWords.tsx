import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Desk } from "#state/desk/desk.ts";
import { newId } from "#state/random.ts";
import { containsText, isDisplaced, recordTyping, typedWordsIn } from "#state/typed-words.ts";
import { Icon, IconButton } from "../Icon.tsx";
import type { Binding } from "./binding.ts";
import styles from "./TypedWords.module.css";

export interface TypedWordsStore extends Pick<Desk<unknown, never>, "drafts" | "draft"> {
  /** Words that are found anywhere in this are not offered back: they have moved, and are not lost. */
  elsewhere?: unknown;
}

/** Where the fields inside record what is typed in them. A stage provides its desk. */
export const TypedWordsContext = createContext<TypedWordsStore | null>(null);

/** Returns the function that a text box calls on each edit. A field with no id records nothing. */
export function useRecordTyping(field: string | undefined) {
  const store = useContext(TypedWordsContext);
  return (before: string, after: string): void => {
    if (store && field) store.draft(...recordTyping(store.drafts, field, [before, after], newId));
  };
}

/** Stands under a field, and offers back the last words typed in it that something else replaced. */
export function BringBack({ field, value, onChange }: Binding<string>) {
  const store = useContext(TypedWordsContext);
  const words = typedWordsIn(store?.drafts ?? {}).findLast(
    (one) =>
      one.field === field &&
      isDisplaced(one, value) &&
      !containsText(store?.elsewhere ?? "", one.text),
  );
  if (!store || !words) return null;
  return (
    <span class={styles.root}>
      <button type="button" onClick={() => onChange(words.text)}>
        <Icon name="undo" />
        <span dir="auto">{`Bring back “${words.text}”`}</span>
      </button>
      <IconButton
        icon="close"
        label={`Delete “${words.text}”`}
        onClick={() => store.draft(words.key, null)}
      />
    </span>
  );
}
