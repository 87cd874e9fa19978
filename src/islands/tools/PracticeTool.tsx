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

/** An island on the practice table, with a reset of its own part that can be undone. */
export function PracticeTool<Table>({
  title,
  store,
  resetLabel = "Start again",
  children,
  reset = () => store.initial.table,
  forms,
  says,
}: Props<Table>) {
  const shown = { reset, forms, says };
  const { value, trouble } = usePersisted(store);
  const [last, setLast] = useState<Reset<Table> | null>(null);
  const next = planReset(value, shown);
  const isFresh = JSON.stringify(next.apply(value)) === JSON.stringify(value);
  const undoable = isFresh ? last : null;

  function resetOrUndo() {
    store.update(undoable ? undoable.undo : next.apply);
    setLast(isFresh ? null : next);
  }

  return (
    <ToolFrame title={title} restored>
      {children}
      <NotSaving store={store} trouble={trouble} />
      <div class={toolFrameStyles.foot}>
        <span>Your practice table. Saved games are never touched.</span>
        <button type="button" class="plain" onClick={resetOrUndo}>
          {undoable ? "Undo the reset" : resetLabel}
        </button>
      </div>
    </ToolFrame>
  );
}
