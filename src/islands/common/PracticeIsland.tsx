import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { resetting, type Resetting, type Shown } from "../../state/practice-reset.ts";
import type { PracticeTable } from "../../state/practice.ts";
import { useKept } from "./hooks.ts";
import { Island } from "./Island.tsx";
import { NotSaving } from "./NotSaving.tsx";

interface Props<Table> extends Partial<Shown<Table>> {
  title: string;
  store: PracticeTable<Table>;
  /** Names what the reset touches. */
  resetLabel?: string;
  children: ComponentChildren;
}

/** An island on the practice table, with a reset of its own part that can be undone. */
export function PracticeIsland<Table>({
  title,
  store,
  resetLabel = "Start again",
  children,
  reset = () => store.initial.table,
  forms,
  says,
}: Props<Table>) {
  const shown = { reset, forms, says };
  const { value, trouble } = useKept(store);
  const [last, setLast] = useState<Resetting<Table> | null>(null);
  const next = resetting(value, shown);
  const isFresh = JSON.stringify(next.apply(value)) === JSON.stringify(value);
  const undoable = isFresh ? last : null;

  function resetOrUndo() {
    store.update(undoable ? undoable.undo : next.apply);
    setLast(isFresh ? null : next);
  }

  return (
    <Island title={title} restored>
      {children}
      <NotSaving store={store} trouble={trouble} />
      <div class="island-foot">
        <span>Your practice table. Saved games are never touched.</span>
        <button type="button" class="plain" onClick={resetOrUndo}>
          {undoable ? "Undo the reset" : resetLabel}
        </button>
      </div>
    </Island>
  );
}
