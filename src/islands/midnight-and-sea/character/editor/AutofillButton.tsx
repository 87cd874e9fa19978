import { useState } from "preact/hooks";
import { Icon } from "#islands/kit/Icon.tsx";
import type { Building } from "#rules/midnight-and-sea/sheet/building.ts";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { autofill } from "#state/midnight-and-sea/character/autofill.ts";
import styles from "./SheetEditor.module.css";

interface Props extends Building {
  struck: readonly string[];
  ready: boolean;
  onFill(sheet: Sheet): void;
}

/** Fills the empty fields. Until the player changes something, another tap refills the same fields. */
export function AutofillButton({ sheet, twelveInAll, struck, ready, onFill }: Props) {
  const [last, setLast] = useState<{ from: Sheet; result: string } | null>(null);
  const again = last?.result === JSON.stringify(sheet) ? last.from : null;
  function fill() {
    const from = again ?? sheet;
    const made = autofill(from, twelveInAll, struck);
    setLast({ from, result: JSON.stringify(made) });
    onFill(made);
  }
  if (ready && !again) return null;
  return (
    <button type="button" class={styles.autofill} onClick={fill}>
      <Icon name="spark" />
      <span>{again ? "Dream again" : "Dream one for me"}</span>
    </button>
  );
}
