import { useState } from "preact/hooks";
import { READY_MADE } from "#content/midnight-and-sea/characters.ts";
import { bindProperty, type Binding } from "#islands/kit/fields/binding.ts";
import { Disclosure, TextField } from "#islands/kit/fields/Fields.tsx";
import { FocusGroup } from "#islands/kit/FocusGroup.tsx";
import { usePersisted } from "#islands/kit/hooks.ts";
import { Icon } from "#islands/kit/Icon.tsx";
import { RefusalMessage, type RefusalReason } from "#islands/stage/controls/RefusalMessage.tsx";
import type { Seat } from "#rules/midnight-and-sea/new-game.ts";
import { isBegun } from "#rules/midnight-and-sea/sheet/readiness.ts";
import { blankSheet, type Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { asStarting, withPools } from "#rules/midnight-and-sea/sheet/starting.ts";
import { readCharacterLink } from "#state/character-link.ts";
import { sheetShape } from "#state/midnight-and-sea/character/sheet-shape.ts";
import { characterOn, practice } from "#state/midnight-and-sea/practice/store.ts";
import { isStock, sameSheet } from "#state/midnight-and-sea/setup/seats.ts";
import { SheetEditor } from "../../character/editor/SheetEditor.tsx";
import { CharacterSummary } from "./CharacterSummary.tsx";
import styles from "./CharacterPicker.module.css";

interface Props extends Binding<Seat> {
  twelveInAll: boolean;
  struck?: string[];
  /** The names of the characters in other seats. */
  taken?: readonly string[];
  /** Sheets that were made here and put aside. */
  aside?: readonly Sheet[];
  /** Takes over from `onChange` when the whole sheet is replaced, so that the old one can be kept. */
  onRecast?(sheet: Sheet): void;
}

/** Who plays in one seat, and as whom: ready-made, their own, from a link, or made here. */
export function CharacterPicker(props: Props) {
  const { value: seat, onChange, twelveInAll, struck, taken = [], aside = [] } = props;
  const { onRecast = (sheet) => onChange({ ...seat, sheet }) } = props;
  const [editing, setEditing] = useState(false);
  const [link, setLink] = useState("");
  const [fault, setFault] = useState<RefusalReason | null>(null);
  const practised = characterOn(usePersisted(practice).value.table);
  const own = isBegun(practised) ? [practised] : [];
  const current = isStock(seat.sheet) ? [] : [seat.sheet];
  const offered = [
    ...current,
    ...own,
    ...aside,
    ...READY_MADE.filter(({ name }) => !taken.includes(name)),
  ].filter((sheet, at, all) => all.findIndex((other) => sameSheet(other, sheet)) === at);
  const take = (sheet: Sheet) => onRecast(withPools(asStarting(sheet), twelveInAll));

  function paste(text: string) {
    const shared = text.trim() ? readCharacterLink(text, "midnight-and-sea", sheetShape) : null;
    setLink(shared?.ok ? "" : text);
    setFault(shared?.ok === false ? shared : null);
    if (shared?.ok) take(shared.character);
  }
  function makeOne() {
    take(blankSheet());
    setEditing(true);
  }

  if (editing)
    return (
      <FocusGroup label="The sheet">
        <SheetEditor
          twelveInAll={twelveInAll}
          struck={struck}
          value={withPools(seat.sheet, twelveInAll)}
          onChange={(sheet) => onChange({ ...seat, sheet })}
        />

        <button type="button" class="plain" onClick={() => setEditing(false)}>
          Back to the characters
        </button>
      </FocusGroup>
    );
  return (
    <FocusGroup label="Player and character">
      <TextField
        label="Player's name, if you like"
        placeholder={seat.sheet.name}
        {...bindProperty(props, "name")}
      />
      <div class={styles.make}>
        <button type="button" onClick={makeOne}>
          <Icon name="spark" /> Make a new one
        </button>
        <button type="button" onClick={() => setEditing(true)}>
          <Icon name="pencil" /> Edit this sheet
        </button>
      </div>
      <div class={styles.root} role="group" aria-label="Characters">
        {offered.map((sheet) => (
          <button
            type="button"
            aria-pressed={sameSheet(sheet, seat.sheet)}
            onClick={() => take(sheet)}
          >
            <b dir="auto">{sheet.name || "Unnamed"}</b> <CharacterSummary sheet={sheet} />
          </button>
        ))}
      </div>
      <p class="quiet">The ready-made characters are ours.</p>
      <Disclosure summary="A character from a link">
        <TextField label="Paste the link" value={link} onChange={paste} />
        {fault && <RefusalMessage book="midnight-and-sea" why={fault} />}
      </Disclosure>
    </FocusGroup>
  );
}
