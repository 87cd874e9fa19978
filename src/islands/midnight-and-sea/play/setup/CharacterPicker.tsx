import { useState } from "preact/hooks";
import { READY_MADE } from "#data/midnight-and-sea/characters.data.ts";
import { Disclosure, TextField } from "#islands/kit/fields/Fields.tsx";
import { TypedWordsContext } from "#islands/kit/fields/TypedWords.tsx";
import { FocusGroup } from "#islands/kit/FocusGroup.tsx";
import { usePersisted } from "#islands/kit/hooks.ts";
import { Icon } from "#islands/kit/Icon.tsx";
import { RefusalMessage, type RefusalReason } from "#islands/stage/controls/RefusalMessage.tsx";
import type { Seat } from "#rules/midnight-and-sea/new-game.ts";
import { isBegun } from "#rules/midnight-and-sea/sheet/readiness.ts";
import { blankSheet, type Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { withPools } from "#rules/midnight-and-sea/sheet/starting.ts";
import { withDraft, type Drafts } from "#saves/drafts.ts";
import { readCharacterLink } from "#state/character-link.ts";
import { sheetShape } from "#state/midnight-and-sea/character/sheet-shape.ts";
import { FORMS } from "#state/midnight-and-sea/form-names.ts";
import { characterOn, practice } from "#state/midnight-and-sea/practice/store.ts";
import { isStock, sameSheet } from "#state/midnight-and-sea/setup/seats.ts";
import { seatDrafts } from "#state/midnight-and-sea/setup/store.ts";
import { withoutStruck } from "#state/midnight-and-sea/struck.ts";
import { SheetEditor } from "../../character/editor/SheetEditor.tsx";
import { CharacterSummary } from "./CharacterSummary.tsx";
import styles from "./CharacterPicker.module.css";

interface Props {
  id: string;
  seat: Seat;
  twelveInAll: boolean;
  struck: string[];
  /** The names of the characters in other seats. */
  taken: readonly string[];
  putAside: readonly Sheet[];
  /** The player's name or the sheet was typed in. */
  onEdit(part: Partial<Seat>): void;
  /** Another character was chosen for the seat. */
  onPick(character: Sheet): void;
}

/** Who plays in one seat, and as whom: ready-made, from the builder, from a link, or made here. */
export function CharacterPicker(props: Props) {
  const { id, seat, twelveInAll, struck, taken, putAside, onEdit } = props;
  const [editing, setEditing] = useState(false);
  const drafts = usePersisted(seatDrafts).value[id] ?? {};
  const changeDrafts = (change: (latest: Drafts) => Drafts) =>
    seatDrafts.update((all) => ({ ...all, [id]: change(all[id] ?? {}) }));
  const draft = (key: string, text: string | null) =>
    changeDrafts((latest) => withDraft(latest, key, text));
  const [linkError, setLinkError] = useState<RefusalReason | null>(null);
  const built = characterOn(usePersisted(practice).value.table);
  const offered = [
    ...(isStock(seat.sheet) ? [] : [seat.sheet]),
    ...(isBegun(built) ? [built] : []),
    ...putAside,
    ...READY_MADE.filter(({ name }) => !taken.includes(name)),
  ].filter((sheet, index, all) => all.findIndex((other) => sameSheet(other, sheet)) === index);

  /** Another character begins at its own first unanswered question. */
  function onPick(character: Sheet) {
    draft(`${FORMS.builder}.question`, null);
    props.onPick(character);
  }
  function paste(text: string) {
    const linked = text.trim() ? readCharacterLink(text, "midnight-and-sea", sheetShape) : null;
    draft("seat.link", linked?.ok ? null : text);
    setLinkError(linked?.ok === false ? linked : null);
    if (linked?.ok) onPick(linked.character);
  }
  function makeNew() {
    onPick(blankSheet());
    setEditing(true);
  }

  if (editing)
    return (
      <FocusGroup label="The sheet">
        <SheetEditor
          twelveInAll={twelveInAll}
          struck={struck}
          value={withPools(withoutStruck(seat.sheet, struck), twelveInAll)}
          onChange={(sheet) => onEdit({ sheet })}
          drafts={{ value: drafts, onChange: (next) => changeDrafts(() => next) }}
        />

        <button type="button" class="plain" onClick={() => setEditing(false)}>
          Back to the characters
        </button>
      </FocusGroup>
    );
  return (
    <FocusGroup label="Player and character">
      <TypedWordsContext.Provider value={{ drafts, draft, elsewhere: seat }}>
        <TextField
          label="Player's name, if you like"
          field="seat.name"
          placeholder={seat.sheet.name}
          value={seat.name}
          onChange={(name) => onEdit({ name })}
        />
      </TypedWordsContext.Provider>
      <div class={styles.sheetActions}>
        <button type="button" onClick={makeNew}>
          <Icon name="spark" /> Make a new one
        </button>
        <button type="button" onClick={() => setEditing(true)}>
          <Icon name="pencil" /> Edit this sheet
        </button>
      </div>
      <div class={styles.characters} role="group" aria-label="Characters">
        {offered.map((sheet) => (
          <button
            type="button"
            aria-pressed={sameSheet(sheet, seat.sheet)}
            onClick={() => onPick(sheet)}
          >
            <b dir="auto">{sheet.name || "Unnamed"}</b>{" "}
            <CharacterSummary sheet={sheet} struck={struck} />
          </button>
        ))}
      </div>
      <p class="quiet">The ready-made characters are ours.</p>
      <Disclosure summary="A character from a link">
        <TextField label="Paste the link" value={drafts["seat.link"] ?? ""} onChange={paste} />
        {linkError && <RefusalMessage gameId="midnight-and-sea" why={linkError} />}
      </Disclosure>
    </FocusGroup>
  );
}
