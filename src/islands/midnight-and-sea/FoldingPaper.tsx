import { practice } from "../../state/midnight-and-sea/practice.ts";
import { sheetShape } from "../../state/midnight-and-sea/sheet-shape.ts";
import { PrintDesk } from "../common/PrintDesk.tsx";
import { BurnPanel, ChoicePanel, ListsPanel, RulesPanel } from "./PaperPanels.tsx";

export const FoldingPaper = () => (
  <PrintDesk
    store={practice}
    shape={sheetShape}
    characterOn={({ sheet }) => sheet}
    tableWith={(sheet) => ({ sheet, underWay: null })}
    nameOf={({ name }) => name || "an unnamed character"}
  >
    {(sheet) => (
      <>
        <div class="paper folding-paper">
          <div>
            <BurnPanel sheet={sheet} side="midnight" />
            <ListsPanel />
            <BurnPanel sheet={sheet} side="sea" />
          </div>
        </div>
        <div class="paper folding-paper">
          <div>
            <ChoicePanel sheet={sheet} side="midnight" />
            <RulesPanel />
            <ChoicePanel sheet={sheet} side="sea" />
          </div>
        </div>
      </>
    )}
  </PrintDesk>
);
