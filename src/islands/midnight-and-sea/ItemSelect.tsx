import { KINDS, LISTS } from "../../rules/midnight-and-sea/lists.ts";
import { SETTINGS, SIDES } from "../../rules/midnight-and-sea/tables.ts";
import type { Bound } from "../common/form.ts";

/** Any item from either setting's lists. */
export const ItemSelect = ({ label, value, onChange }: Bound<string> & { label: string }) => (
  <label class="field">
    <span>{label}</span>
    <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {SIDES.flatMap((side) =>
        KINDS.map((kind) => (
          <optgroup label={`${SETTINGS[side].label} ${kind}`}>
            {LISTS[side][kind].map((item) => (
              <option value={item}>{item}</option>
            ))}
          </optgroup>
        )),
      )}
    </select>
  </label>
);
