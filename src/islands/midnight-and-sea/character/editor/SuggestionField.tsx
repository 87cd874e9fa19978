import { useMemo, useState } from "preact/hooks";
import type { Binding } from "#islands/kit/fields/binding.ts";
import { PhraseField } from "#islands/kit/fields/PhraseField.tsx";
import { IconButton } from "#islands/kit/Icon.tsx";
import { useHydrated } from "#islands/kit/use-hydrated.ts";
import { shuffled } from "#state/shuffle.ts";
import styles from "./SuggestionField.module.css";

const SHOWN = 3;

interface Props extends Binding<string> {
  asks: string;
  suggestions: string[];
  onPick(words: string): void;
  onEnter(): void;
}

/** A few suggestions to tap or reroll, and a line for the player's own words. */
export function SuggestionField({ asks, suggestions, onPick, onEnter, ...words }: Props) {
  const awake = useHydrated();
  const [dealt, setDealt] = useState(0);
  const deck = useMemo(
    () => (awake ? shuffled(suggestions) : suggestions),
    [awake, suggestions.join()],
  );
  const top = dealt % deck.length;
  const hand = [...deck.slice(top), ...deck.slice(0, top)].slice(0, SHOWN);
  return (
    <>
      <div class={styles.answers} role="group" aria-label="Our suggestions">
        <p class="eyebrow" aria-hidden="true">
          Our suggestions
        </p>
        {hand.map((line) => (
          <button type="button" onClick={() => onPick(line)}>
            {line}
          </button>
        ))}
      </div>
      <div class={styles.own}>
        <PhraseField label={asks} placeholder="or write your own" onEnter={onEnter} {...words} />
        <IconButton
          icon="again"
          label="Other suggestions"
          repeat
          onClick={() => setDealt(dealt + SHOWN)}
        />
      </div>
    </>
  );
}
