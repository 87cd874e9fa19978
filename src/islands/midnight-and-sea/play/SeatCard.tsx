import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { asStarting, missingFrom, withPools } from "../../../rules/midnight-and-sea/building.ts";
import type { Seat } from "../../../rules/midnight-and-sea/game.ts";
import { blankSheet, type Sheet } from "../../../rules/midnight-and-sea/sheet.ts";
import { READY_MADE } from "../../../state/midnight-and-sea/ready-made.ts";
import { sheetShape } from "../../../state/midnight-and-sea/sheet-shape.ts";
import { readShared } from "../../../state/share-link.ts";
import { Select, Text } from "../../common/Fields.tsx";
import { propertyOf, type Bound } from "../../common/form.ts";
import { Refused } from "../../common/Refused.tsx";
import { SheetEditor } from "../SheetEditor.tsx";

type Source = Sheet | "keep" | "new" | "link";

interface Props extends Bound<Seat> {
  number: number;
  twelveInAll: boolean;
  /** Characters from outside this page, each with where it came from. */
  offered: [Sheet, string][];
  children: ComponentChildren;
}

export function SeatCard({ number, twelveInAll, offered, children, ...seat }: Props) {
  const [editing, setEditing] = useState(false);
  const [link, setLink] = useState<string | null>(null);
  const [previous, setPrevious] = useState<Sheet | null>(null);
  const bound = propertyOf(seat, "sheet");
  const sheet = withPools(bound.value, twelveInAll);
  const shared = link?.trim() ? readShared(link, "midnight-and-sea", sheetShape) : null;
  const [missing] = missingFrom(sheet, twelveInAll);

  function take(source: Source) {
    setLink(source === "link" ? "" : null);
    if (source === "keep" || source === "link") return;
    if (
      !READY_MADE.some(
        (ready) => JSON.stringify(withPools(ready, twelveInAll)) === JSON.stringify(sheet),
      )
    )
      setPrevious(sheet);
    bound.onChange(source === "new" ? blankSheet() : asStarting(source));
    setEditing(source === "new");
  }
  const sources: [Source, string][] = [
    ["keep", sheet.name || "Unnamed"],
    ["new", "Build a new one"],
    ["link", "Open one from a link"],
    ...(previous
      ? [[previous, `${previous.name || "Unnamed"}, who was here before`] as [Sheet, string]]
      : []),
    ...offered,
    ...READY_MADE.map((ready): [Sheet, string] => [ready, `${ready.name}: ${ready.midnight.who}`]),
  ];

  return (
    <fieldset class="step stack">
      <legend class="sr-only">Seat {number}</legend>
      <div class="pairs">
        <Text
          label={`Player in seat ${number}`}
          placeholder={sheet.name}
          {...propertyOf(seat, "name")}
        />
        <Select<Source>
          label="Character"
          value={link === null ? "keep" : "link"}
          onChange={take}
          options={sources}
        />
      </div>
      {link !== null && (
        <div class="row">
          <Text label="Paste the link" value={link} onChange={setLink} />
          {shared?.ok && (
            <button type="button" onClick={() => take(shared.character)}>
              Seat {shared.character.name}
            </button>
          )}
          {shared?.ok === false && <Refused book="midnight-and-sea" why={shared} />}
        </div>
      )}
      {editing ? (
        <SheetEditor twelveInAll={twelveInAll} value={sheet} onChange={bound.onChange} />
      ) : (
        <p class="quiet">
          {missing
            ? `Not ready. ${missing}`
            : `In Midnight: ${sheet.midnight.who}. At SEA: ${sheet.sea.who}.`}
        </p>
      )}
      <div class="row">
        <button type="button" aria-expanded={editing} onClick={() => setEditing(!editing)}>
          {editing ? "Close the sheet" : "Edit the sheet"}
        </button>
        {children}
      </div>
    </fieldset>
  );
}
