import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Practice, PracticeTable } from "../../state/practice.ts";
import { useKept } from "./hooks.ts";
import { Island } from "./Island.tsx";
import { NotSaving } from "./NotSaving.tsx";

interface Props<Table> {
  title: string;
  store: PracticeTable<Table>;
  children: ComponentChildren;
}

export function PracticeIsland<Table>({ title, store, children }: Props<Table>) {
  const { value, trouble } = useKept(store);
  const [cleared, setCleared] = useState<Practice<Table> | null>(null);
  const restorable = value === store.initial && cleared;
  function reset() {
    setCleared(restorable ? null : value);
    store.update(() => restorable || store.initial);
  }
  return (
    <Island title={title} restored>
      {children}
      <NotSaving store={store} trouble={trouble} />
      <div class="foot">
        <span>This is your practice table. Saved games are never touched.</span>
        <button type="button" class="plain" onClick={reset}>
          {restorable ? "Undo the reset" : "Reset the table"}
        </button>
      </div>
    </Island>
  );
}
