import { useState } from "preact/hooks";
import { lookUp, type D6List } from "../../rules/dice.ts";
import { rollDie } from "../../state/random.ts";
import { Die } from "./Die.tsx";
import { Select } from "./Fields.tsx";
import type { Bound } from "./form.ts";

interface Props extends Bound<string> {
  label: string;
  list: D6List;
  unset?: string;
}

/** A d6 list to choose from or roll on. It is numbered, so a real die works too. */
export function D6Pick({ label, list, value, onChange, unset = "Choose or roll…" }: Props) {
  const [rolled, setRolled] = useState("");
  const own = value && !list.includes(value) ? [[value, value] as const] : [];
  function roll() {
    const face = rollDie();
    onChange(lookUp(list, face));
    setRolled(`Rolled ${face}: ${lookUp(list, face)}`);
  }
  return (
    <div class="pick">
      <Select
        label={label}
        value={value}
        onChange={onChange}
        options={[
          ["", unset],
          ...list.map((entry, at) => [entry, `${at + 1}. ${entry}`] as const),
          ...own,
        ]}
      />
      <button
        type="button"
        class="die-button"
        aria-label={`Roll for ${label}`}
        title="Roll"
        onClick={roll}
      >
        <Die face={5} />
      </button>
      <span class="sr-only" aria-live="polite">
        {rolled}
      </span>
    </div>
  );
}
