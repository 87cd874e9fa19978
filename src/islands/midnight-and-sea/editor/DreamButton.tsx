import { useState } from "preact/hooks";
import type { Building } from "../../../rules/midnight-and-sea/building.ts";
import type { Sheet } from "../../../rules/midnight-and-sea/sheet.ts";
import { dreamed } from "../../../state/midnight-and-sea/dream.ts";
import { Icon } from "../../common/kit/Icon.tsx";

interface Props extends Building {
  struck: readonly string[];
  ready: boolean;
  onDream(sheet: Sheet): void;
}

/** Fills the blanks. Until the player changes something, it can fill the same blanks afresh. */
export function DreamButton({ sheet, twelveInAll, struck, ready, onDream }: Props) {
  const [last, setLast] = useState<{ from: Sheet; gave: string } | null>(null);
  const again = last?.gave === JSON.stringify(sheet) ? last.from : null;
  function dream() {
    const from = again ?? sheet;
    const made = dreamed(from, twelveInAll, struck);
    setLast({ from, gave: JSON.stringify(made) });
    onDream(made);
  }
  if (ready && !again) return null;
  return (
    <button type="button" class="editor-dream" onClick={dream}>
      <Icon name="spark" />
      <span>{again ? "Dream again" : "Dream one for me"}</span>
    </button>
  );
}
