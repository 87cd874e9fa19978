import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { usePersisted } from "#islands/kit/hooks.ts";
import { NotSaving } from "#islands/kit/notices/NotSaving.tsx";
import type { PracticeTable } from "#state/practice/practice-table.ts";
import { planReset, type Reset, type ResetScope } from "#state/practice/reset.ts";
import { ToolFrame } from "./ToolFrame.tsx";
import toolFrameStyles from "./ToolFrame.module.css";

interface Props<Table> extends Partial<ResetScope<Table>> {
  title: string;
  store: PracticeTable<Table>;
  /** Names what the reset touches. */
  resetLabel?: string;
  children: ComponentChildren;
}

/** A tool that uses the practice table. Its reset touches only what it shows, and can be undone. */
export function PracticeTool<Table>({
  title,
  store,
  resetLabel = "Start again",
  children,
  reset = () => store.initial.table,
  forms,
  clearsLog,
}: Props<Table>) {
  const scope = { reset, forms, clearsLog };
  const { value, storageFailure } = usePersisted(store);
  const [lastReset, setLastReset] = useState<Reset<Table> | null>(null);
  const nextReset = planReset(value, scope);
  const isReset = JSON.stringify(nextReset.apply(value)) === JSON.stringify(value);
  const undoable = isReset ? lastReset : null;

  function resetOrUndo() {
    store.update(undoable ? undoable.undo : nextReset.apply);
    setLastReset(isReset ? null : nextReset);
  }

  return (
    <ToolFrame title={title} restored>
      {children}
      <NotSaving store={store} storageFailure={storageFailure} />
      <div class={toolFrameStyles.foot}>
        <span>Your practice table. Saved games are never touched.</span>
        <button type="button" class="plain" onClick={resetOrUndo}>
          {undoable ? "Undo the reset" : resetLabel}
        </button>
      </div>
    </ToolFrame>
  );
}
