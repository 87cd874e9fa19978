import { useMemo } from "preact/hooks";
import { SwitchList } from "#islands/kit/fields/SwitchList.tsx";
import { usePersisted } from "#islands/kit/hooks.ts";
import { PracticeTool } from "#islands/tools/PracticeTool.tsx";
import { underReading } from "#rules/midnight-and-sea/sheet/starting.ts";
import { SWITCHES } from "#rules/midnight-and-sea/switches.ts";
import { url } from "#site.ts";
import { FORMS } from "#state/midnight-and-sea/form-names.ts";
import {
  characterOn,
  practice,
  wiped,
  withCharacterEdit,
} from "#state/midnight-and-sea/practice/store.ts";
import { SheetEditor } from "../character/editor/SheetEditor.tsx";

export function Builder() {
  const { table, drafts } = usePersisted(practice).value;
  const { sheet, switches } = table;
  const character = useMemo(() => characterOn(table), [table]);
  const { twelveInAll } = switches;
  return (
    <PracticeTool
      title="Your character"
      store={practice}
      resetLabel="Wipe the sheet"
      reset={wiped}
      forms={[FORMS.builder]}
    >
      <SheetEditor
        twelveInAll={twelveInAll}
        value={character}
        onChange={(edited) => practice.change(withCharacterEdit(table, edited))}
        marked={sheet}
        drafts={{
          value: drafts,
          onChange: (next) => practice.update((now) => ({ ...now, drafts: next })),
        }}
      />
      <div class="row">
        <a class="button" href={url("midnight-and-sea/playing-well/#rehearse")}>
          Try a roll
        </a>
        <a class="button" href={url("midnight-and-sea/sheet/")}>
          Print or share
        </a>
      </div>
      <SwitchList
        switches={{ twelveInAll: SWITCHES.twelveInAll }}
        value={switches}
        onChange={(next) =>
          next.twelveInAll !== twelveInAll &&
          practice.change({ switches: next, sheet: underReading(sheet, next.twelveInAll) })
        }
      />
    </PracticeTool>
  );
}
