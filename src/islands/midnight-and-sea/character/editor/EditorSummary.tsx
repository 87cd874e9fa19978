import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { SETTINGS, SIDES } from "#rules/midnight-and-sea/tables.ts";
import { capitalize } from "#rules/words.ts";
import sheetEditorStyles from "./SheetEditor.module.css";

/** The end of the conversation: who came of it, or what the sheet still lacks. */
export function EditorSummary({ sheet, missing }: { sheet: Sheet; missing: string[] }) {
  if (missing.length)
    return (
      <ul class={sheetEditorStyles.missing}>
        {missing.map((task) => (
          <li>{task}</li>
        ))}
      </ul>
    );
  return (
    <dl class={sheetEditorStyles.selves}>
      {SIDES.map((side) => (
        <div data-world={side}>
          <dt class="eyebrow">{capitalize(SETTINGS[side].at)}</dt>
          <dd dir="auto">{sheet[side].who}</dd>
        </div>
      ))}
    </dl>
  );
}
