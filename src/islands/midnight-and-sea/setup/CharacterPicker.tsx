import { useState } from "preact/hooks";
import { isBegun } from "../../../rules/midnight-and-sea/readiness.ts";
import { asStarting, withPools } from "../../../rules/midnight-and-sea/starting.ts";
import type { Seat } from "../../../rules/midnight-and-sea/game.ts";
import { blankSheet, type Sheet } from "../../../rules/midnight-and-sea/sheet.ts";
import { characterOn, practice } from "../../../state/midnight-and-sea/practice.ts";
import { READY_MADE } from "../../../state/midnight-and-sea/ready-made.ts";
import { isStock, sameSheet } from "../../../state/midnight-and-sea/seating.ts";
import { sheetShape } from "../../../state/midnight-and-sea/sheet-shape.ts";
import { readShared } from "../../../state/share-link.ts";
import { More, Text } from "../../common/Fields.tsx";
import { propertyOf, type Bound } from "../../common/form.ts";
import { useKept } from "../../common/hooks.ts";
import { Icon } from "../../common/kit/Icon.tsx";
import { OnDemand } from "../../common/OnDemand.tsx";
import { Refused, type Why } from "../../common/Refused.tsx";
import { KeptFocus } from "../KeptFocus.tsx";
import { Likeness } from "./Likeness.tsx";
import "./CharacterPicker.css";

const loadEditor = () => import("../SheetEditor.tsx");

interface Props extends Bound<Seat> {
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
  const [fault, setFault] = useState<Why | null>(null);
  const practised = characterOn(useKept(practice).value.table);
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
    const shared = text.trim() ? readShared(text, "midnight-and-sea", sheetShape) : null;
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
      <KeptFocus label="The sheet">
        <OnDemand load={loadEditor}>
          {({ SheetEditor }) => (
            <SheetEditor
              twelveInAll={twelveInAll}
              struck={struck}
              value={withPools(seat.sheet, twelveInAll)}
              onChange={(sheet) => onChange({ ...seat, sheet })}
            />
          )}
        </OnDemand>
        <button type="button" class="plain" onClick={() => setEditing(false)}>
          Back to the characters
        </button>
      </KeptFocus>
    );
  return (
    <KeptFocus label="Player and character">
      <Text
        label="Player's name, if you like"
        placeholder={seat.sheet.name}
        {...propertyOf(props, "name")}
      />
      <div class="picker-make">
        <button type="button" onClick={makeOne}>
          <Icon name="spark" /> Make a new one
        </button>
        <button type="button" onClick={() => setEditing(true)}>
          <Icon name="pencil" /> Edit this sheet
        </button>
      </div>
      <div class="picker" role="group" aria-label="Characters">
        {offered.map((sheet) => (
          <button
            type="button"
            aria-pressed={sameSheet(sheet, seat.sheet)}
            onClick={() => take(sheet)}
          >
            <b dir="auto">{sheet.name || "Unnamed"}</b> <Likeness sheet={sheet} />
          </button>
        ))}
      </div>
      <p class="quiet">The ready-made characters are ours.</p>
      <More summary="A character from a link">
        <Text label="Paste the link" value={link} onChange={paste} />
        {fault && <Refused book="midnight-and-sea" why={fault} />}
      </More>
    </KeptFocus>
  );
}
