import { useState } from "preact/hooks";
import { Icon } from "#islands/kit/Icon.tsx";
import type { Building } from "#rules/midnight-and-sea/sheet/building.ts";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { autofill } from "#state/midnight-and-sea/character/autofill.ts";
import sheetEditorStyles from "./SheetEditor.module.css";

interface Props extends Building {
  struck: readonly string[];
  ready: boolean;
  onDream(sheet: Sheet): void;
}

/** Fills the blanks. Until the player changes something, it can fill the same blanks afresh. */
export function AutofillButton({ sheet, twelveInAll, struck, ready, onDream }: Props) {
  const [last, setLast] = useState<{ from: Sheet; gave: string } | null>(null);
  const again = last?.gave === JSON.stringify(sheet) ? last.from : null;
  function dream() {
    const from = again ?? sheet;
    const made = autofill(from, twelveInAll, struck);
    setLast({ from, gave: JSON.stringify(made) });
    onDream(made);
  }
  if (ready && !again) return null;
  return (
    <button type="button" class={sheetEditorStyles.dream} onClick={dream}>
      <Icon name="spark" />
      <span>{again ? "Dream again" : "Dream one for me"}</span>
    </button>
  );
}
