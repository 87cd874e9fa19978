import { useState } from "preact/hooks";
import type { Face } from "#rules/dice.ts";
import { parseDice } from "#rules/parse-dice.ts";
import type { Binding } from "./binding.ts";
import { TextField } from "./Fields.tsx";

/** A reserve as typed faces. Text that cannot be read stays in the field, with the reason. */
export function DiceField({ label, value, onChange }: Binding<Face[]> & { label: string }) {
  const faces = value.join(" ");
  const [typed, setTyped] = useState({ text: "", faces: "", reason: "" });
  const current = typed.faces === faces;
  function type(text: string) {
    const parsed = text.trim() ? parseDice(text) : { ok: true as const, dice: [] };
    setTyped({
      text,
      faces: parsed.ok ? parsed.dice.join(" ") : faces,
      reason: parsed.ok ? "" : parsed.reason,
    });
    if (parsed.ok) onChange(parsed.dice);
  }
  return (
    <div>
      <TextField
        label={label}
        placeholder="such as 6 6 3"
        value={current ? typed.text : faces}
        onChange={type}
      />
      {current && typed.reason && (
        <p class="refusal" role="alert">
          {typed.reason} The last dice that could be read are still in use.
        </p>
      )}
    </div>
  );
}
