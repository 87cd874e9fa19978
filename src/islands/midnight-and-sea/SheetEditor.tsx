import { useState } from "preact/hooks";
import {
  build as buildSheet,
  missingFrom,
  type BuildMove,
} from "../../rules/midnight-and-sea/building.ts";
import type { Sheet } from "../../rules/midnight-and-sea/sheet.ts";
import { SETTINGS, SIDES, type Side } from "../../rules/midnight-and-sea/tables.ts";
import { type Refusal } from "../../rules/move.ts";
import { nDice } from "../../rules/words.ts";
import { Text } from "../common/Fields.tsx";
import { propertyOf, type Bound } from "../common/form.ts";
import { Refused } from "../common/Refused.tsx";

export function SheetEditor({ twelveInAll, ...bound }: Bound<Sheet> & { twelveInAll: boolean }) {
  const { value: sheet, onChange } = bound;
  const [refused, setRefused] = useState<(Refusal & { side: Side; sheet: Sheet }) | null>(null);
  const missing = missingFrom(sheet, twelveInAll);

  function build(side: Side, move: BuildMove) {
    const played = buildSheet({ sheet, twelveInAll }, move);
    if (played.ok) onChange(played.game.sheet);
    else setRefused({ ...played, side, sheet });
  }

  function half(side: Side) {
    const { label, list: listName, identity, choices } = SETTINGS[side];
    const list = propertyOf(bound, side);
    const { slots, pool } = list.value;
    function rename(slot: number, name: string) {
      const dice = slots[slot]?.dice ?? 0;
      list.onChange({
        ...list.value,
        slots: slots.map((entry, at) =>
          at !== slot ? entry : name || dice ? { name, dice } : null,
        ),
      });
    }
    return (
      <fieldset class="card stack" data-world={side}>
        <legend class="sr-only">{label}</legend>
        <p class="card-title" aria-hidden="true">
          {label} <small>{listName}</small>
        </p>
        <Text label={identity.who} {...propertyOf(list, "who")} />
        <div class="pairs">
          <Text label={identity.seeks} {...propertyOf(list, "seeks")} />
          <Text label={identity.shuns} {...propertyOf(list, "shuns")} />
        </div>
        {choices.map((choice, slot) => (
          <div class="entry-line">
            <Text
              label={choice}
              value={slots[slot]?.name ?? ""}
              onChange={(name) => rename(slot, name)}
            />
            <button
              type="button"
              aria-label={`Take a die from: ${choice}`}
              onClick={() => build(side, { type: "commit", side, slot, dice: -1 })}
            >
              −
            </button>
            <b>{slots[slot]?.dice ?? 0}</b>
            <button
              type="button"
              aria-label={`Add a die to: ${choice}`}
              onClick={() => build(side, { type: "commit", side, slot, dice: 1 })}
            >
              +
            </button>
          </div>
        ))}
        <div class="row">
          <p class="grow" role="status">
            {label} pool: <b>{nDice(pool)}</b>
          </p>
          {twelveInAll && (
            <button type="button" onClick={() => build(side, { type: "shift-pool", to: side })}>
              Move a die to the {label} pool
            </button>
          )}
          {refused?.side === side && refused.sheet === sheet && (
            <Refused book="midnight-and-sea" why={refused} />
          )}
        </div>
      </fieldset>
    );
  }

  return (
    <>
      <Text label="Character's name" {...propertyOf(bound, "name")} />
      {SIDES.map(half)}
      <div class="account">
        <p role="status">
          <b>
            {missing.length ? `Still to do: ${missing.length}` : `${sheet.name} is ready to play.`}
          </b>
        </p>
        {missing.length > 0 && (
          <ul>
            {missing.map((task) => (
              <li>{task}</li>
            ))}
          </ul>
        )}
      </div>
    </>
  );
}
