import { useMemo, useState } from "preact/hooks";
import type { Binding } from "#islands/kit/fields/binding.ts";
import { PhraseField } from "#islands/kit/fields/PhraseField.tsx";
import { IconButton } from "#islands/kit/Icon.tsx";
import { useHydrated } from "#islands/kit/use-hydrated.ts";
import { shuffled } from "#state/random.ts";
import styles from "./SuggestionField.module.css";

const SHOWN = 3;

interface Props extends Binding<string> {
  label: string;
  suggestions: string[];
  onPick(text: string): void;
  onEnter(): void;
}

/** A few suggestions to tap or reroll, and a field for the player's own words. */
export function SuggestionField({ label, suggestions, onPick, onEnter, ...binding }: Props) {
  const hydrated = useHydrated();
  const [offset, setOffset] = useState(0);
  const order = useMemo(
    () => (hydrated ? shuffled(suggestions) : suggestions),
    [hydrated, suggestions.join()],
  );
  const first = offset % order.length;
  const shown = [...order.slice(first), ...order.slice(0, first)].slice(0, SHOWN);
  return (
    <>
      <div class={styles.answers} data-part="suggestions" role="group" aria-label="Our suggestions">
        <p class="eyebrow" aria-hidden="true">
          Our suggestions
        </p>
        {shown.map((text) => (
          <button type="button" onClick={() => onPick(text)}>
            {text}
          </button>
        ))}
      </div>
      <div class={styles.own}>
        <PhraseField label={label} placeholder="or write your own" onEnter={onEnter} {...binding} />
        <IconButton
          icon="again"
          label="Other suggestions"
          repeat
          onClick={() => setOffset(offset + SHOWN)}
        />
      </div>
    </>
  );
}
