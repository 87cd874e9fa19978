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
  hint: string;
  list: D6List;
  /** Shows an entry as something other than a token. */
  renderEntry?(entry: string, picked: boolean, pick: () => void): ComponentChildren;
}

/** A d6 list to choose from or roll on. The rolled die shows while its entry is selected. */
export function TraitPicker({ label, hint, list, value, onChange, renderEntry = token }: Props) {
  const [lastRoll, setLastRoll] = useState<{ face: Face } | null>(null);
  const showing = lastRoll && lookUp(list, lastRoll.face) === value;
  const entries = !value || list.includes(value) ? list : [...list, value];
  const hasPhrases = renderEntry === token && list.some((entry) => entry.includes(" "));
  function roll() {
    const rolled = rollDie();
    setLastRoll({ face: rolled });
    onChange(lookUp(list, rolled));
  }
  return (
    <div
      class={castFieldsStyles.trait}
      role="group"
      aria-label={label}
      data-phrases={hasPhrases || undefined}
    >
      <p>
        <b class="eyebrow">{label}</b> <i>{hint}</i>
      </p>
      <button
        type="button"
        class={castFieldsStyles.roll}
        aria-label={`Roll for ${label}`}
        data-repeat
        onClick={roll}
      >
        {showing ? <Die face={lastRoll.face} rolled={lastRoll} /> : <Icon name="again" />}
        <span>Roll</span>
      </button>
      <TokenRow>
        {entries.map((entry) => renderEntry(entry, entry === value, () => onChange(entry)))}
      </TokenRow>
      <span class="sr-only" role="status">
        {lastRoll ? `Rolled ${lastRoll.face}: ${lookUp(list, lastRoll.face)}` : ""}
      </span>
    </div>
  );
}

const token = (entry: string, picked: boolean, pick: () => void) => (
  <Token pressed={picked} onClick={pick}>
    {entry}
  </Token>
);
