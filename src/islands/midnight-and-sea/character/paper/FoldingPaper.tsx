import { Paper } from "#islands/tools/print/Paper.tsx";
import type { Sheet } from "#rules/midnight-and-sea/sheet/sheet.ts";
import { BurnPanel } from "./BurnPanel.tsx";
import { ChoicePanel } from "./ChoicePanel.tsx";
import { ListsPanel, RulesPanel } from "./MiddlePanels.tsx";
import styles from "./FoldingPaper.module.css";

/** The front and the back of the paper, blank or filled in. */
export const FoldingPaper = ({ sheet }: { sheet: Sheet | null }) => (
  <>
    <Paper class={styles.paper}>
      <BurnPanel sheet={sheet} side="midnight" />
      <ListsPanel />
      <BurnPanel sheet={sheet} side="sea" />
    </Paper>
    <Paper class={styles.paper}>
      <ChoicePanel sheet={sheet} side="midnight" />
      <RulesPanel />
      <ChoicePanel sheet={sheet} side="sea" />
    </Paper>
  </>
);
