import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { BurnPanel } from "./BurnPanel.tsx";
import { ChoicePanel } from "./ChoicePanel.tsx";
import { ListsPanel, RulesPanel } from "./MiddlePanels.tsx";
import paperStyles from "#islands/tools/print/Paper.module.css";
import styles from "./FoldingPaper.module.css";

/** The front and the back of the paper, blank or filled in. */
export const FoldingPaper = ({ sheet }: { sheet: Sheet | null }) => (
  <>
    <div class={`${paperStyles.root} ${styles.paper}`} data-part="paper">
      <div>
        <BurnPanel sheet={sheet} side="midnight" />
        <ListsPanel />
        <BurnPanel sheet={sheet} side="sea" />
      </div>
    </div>
    <div class={`${paperStyles.root} ${styles.paper}`} data-part="paper">
      <div>
        <ChoicePanel sheet={sheet} side="midnight" />
        <RulesPanel />
        <ChoicePanel sheet={sheet} side="sea" />
      </div>
    </div>
  </>
);
