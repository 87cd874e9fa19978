import { underReading } from "../../rules/midnight-and-sea/building.ts";
import { SWITCHES } from "../../rules/midnight-and-sea/switches.ts";
import { practice } from "../../state/midnight-and-sea/practice.ts";
import { url } from "../../site.ts";
import { useKept } from "../common/hooks.ts";
import { PracticeIsland } from "../common/PracticeIsland.tsx";
import { SwitchList } from "../common/SwitchList.tsx";
import { SheetEditor } from "./SheetEditor.tsx";

export function Builder() {
  const { sheet, switches } = useKept(practice).value.table;
  return (
    <PracticeIsland
      title="Your sheet"
      store={practice}
      reset={() => ({ sheet: practice.initial.table.sheet, underWay: null })}
    >
      <SheetEditor
        twelveInAll={switches.twelveInAll}
        value={sheet}
        onChange={(sheet) => practice.change({ sheet })}
      />
      <div class="row">
        <a class="button" href={url("midnight-and-sea/sheet/")}>
          Print or share
        </a>
        <a class="button" href={url("midnight-and-sea/resolving/#try-a-roll")}>
          Try a roll
        </a>
      </div>
      <SwitchList
        switches={{ twelveInAll: SWITCHES.twelveInAll }}
        value={switches}
        onChange={(next) =>
          practice.change({ switches: next, sheet: underReading(sheet, next.twelveInAll) })
        }
      />
    </PracticeIsland>
  );
}
