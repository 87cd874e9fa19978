import { useMemo, useState } from "preact/hooks";
import { shuffled } from "../../../state/shuffle.ts";
import type { Bound } from "../../common/form.ts";
import { IconButton } from "../../common/kit/Icon.tsx";
import { OwnWords } from "../../common/OwnWords.tsx";
import { useAwake } from "../../common/use-awake.ts";
import "./Answers.css";

const SHOWN = 3;

interface Props extends Bound<string> {
  asks: string;
  suggestions: string[];
  onPick(words: string): void;
  onEnter(): void;
}

/** A few suggestions to tap or reroll, and a line for the player's own words. */
export function Answers({ asks, suggestions, onPick, onEnter, ...words }: Props) {
  const awake = useAwake();
  const [dealt, setDealt] = useState(0);
  const deck = useMemo(
    () => (awake ? shuffled(suggestions) : suggestions),
    [awake, suggestions.join()],
  );
  const top = dealt % deck.length;
  const hand = [...deck.slice(top), ...deck.slice(0, top)].slice(0, SHOWN);
  return (
    <>
      <div class="editor-answers" role="group" aria-label="Our suggestions">
        <p class="eyebrow" aria-hidden="true">
          Our suggestions
        </p>
        {hand.map((line) => (
          <button type="button" onClick={() => onPick(line)}>
            {line}
          </button>
        ))}
      </div>
      <div class="editor-own">
        <OwnWords label={asks} placeholder="or write your own" onEnter={onEnter} {...words} />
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
