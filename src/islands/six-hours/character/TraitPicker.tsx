import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Die } from "#islands/kit/dice/Die.tsx";
import type { Binding } from "#islands/kit/fields/binding.ts";
import { Icon } from "#islands/kit/Icon.tsx";
import { Token, TokenRow } from "#islands/kit/Token.tsx";
import { lookUp, type D6List, type Face } from "#rules/dice.ts";
import { rollDie } from "#state/random.ts";
import castFieldsStyles from "./CastFields.module.css";

interface Props extends Binding<string> {
  label: string;
  /** What the trait is, in a few words. */
  means: string;
  list: D6List;
  /** Shows an entry as something other than a token. */
  piece?(entry: string, picked: boolean, pick: () => void): ComponentChildren;
}

/** A d6 list to choose from or roll on. A die stays by what it chose. */
export function TraitPicker({ label, means, list, value, onChange, piece = token }: Props) {
  const [thrown, setThrown] = useState<{ face: Face } | null>(null);
  const showing = thrown && lookUp(list, thrown.face) === value;
  const entries = !value || list.includes(value) ? list : [...list, value];
  const wordy = piece === token && list.some((entry) => entry.includes(" "));
  function roll() {
    const rolled = rollDie();
    setThrown({ face: rolled });
    onChange(lookUp(list, rolled));
  }
  return (
    <div
      class={castFieldsStyles.trait}
      role="group"
      aria-label={label}
      data-wordy={wordy || undefined}
    >
      <p>
        <b class="eyebrow">{label}</b> <i>{means}</i>
      </p>
      <button
        type="button"
        class={castFieldsStyles.roll}
        aria-label={`Roll for ${label}`}
        data-repeat
        onClick={roll}
      >
        {showing ? <Die face={thrown.face} rolled={thrown} /> : <Icon name="again" />}
        <span>Roll</span>
      </button>
      <TokenRow>
        {entries.map((entry) => piece(entry, entry === value, () => onChange(entry)))}
      </TokenRow>
      <span class="sr-only" role="status">
        {thrown ? `Rolled ${thrown.face}: ${lookUp(list, thrown.face)}` : ""}
      </span>
    </div>
  );
}

const token = (entry: string, picked: boolean, pick: () => void) => (
  <Token pressed={picked} onClick={pick}>
    {entry}
  </Token>
);
