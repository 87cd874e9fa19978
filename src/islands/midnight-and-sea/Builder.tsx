import { underReading } from "../../rules/midnight-and-sea/starting.ts";
import { SWITCHES } from "../../rules/midnight-and-sea/switches.ts";
import { url } from "../../site.ts";
import { practice, wiped } from "../../state/midnight-and-sea/practice.ts";
import { useKept } from "../common/hooks.ts";
import { PracticeIsland } from "../common/PracticeIsland.tsx";
import { SwitchList } from "../common/SwitchList.tsx";
import { SheetEditor } from "./SheetEditor.tsx";

export function Builder() {
  const { sheet, switches } = useKept(practice).value.table;
  const { twelveInAll } = switches;
  return (
    <PracticeIsland
      title="Your character"
      store={practice}
      resetLabel="Wipe the sheet"
      reset={wiped}
    >
      <SheetEditor
        practised
        twelveInAll={twelveInAll}
        value={sheet}
        onChange={(written) => practice.change({ sheet: written })}
      />
      <div class="row">
        <a class="button" href={url("midnight-and-sea/resolving/#try-a-roll")}>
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
    </PracticeIsland>
  );
}
