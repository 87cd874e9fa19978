import { useState } from "preact/hooks";
import type { Label } from "../../../state/library.ts";
import { erase, restoreFromBin } from "../../../state/shelf-actions.ts";
import { Drawer } from "../stage/Drawer.tsx";
import { when } from "../when.ts";
import { titleOf } from "./GameCard.tsx";
import type { Perform } from "./Manage.tsx";

const nameOf = ([first, ...others]: Label[]) =>
  first && !others.length ? `“${titleOf(first)}”` : `${others.length + 1} deleted games`;

export function Bin({ deleted, perform }: { deleted: Label[]; perform: Perform }) {
  const [doomed, doom] = useState<Label[]>([]);
  function confirm() {
    doom([]);
    perform(erase(doomed.map(({ id }) => id)), `Erased ${nameOf(doomed)} for good.`);
  }
  return (
    <section class="shelf-bin stack">
      <h2>Deleted</h2>
      <p class="quiet">These can be restored, and so take up room until they are erased.</p>
      <ul>
        {deleted.map((label) => (
          <li key={label.id} class="row" aria-label={`Deleted: ${titleOf(label)}`}>
            <div class="grow">
              <b dir="auto">{titleOf(label)}</b>
              <p class="quiet">
                {label.kind
                  ? `${label.over ? "Finished" : label.part} · played ${when(label.updated)}`
                  : `Deleted ${when(label.deleted ?? "")}`}
              </p>
            </div>
            <button
              type="button"
              onClick={() => perform(restoreFromBin(label.id), `“${titleOf(label)}” is restored.`)}
            >
              Restore
            </button>
            <button type="button" class="plain" onClick={() => doom([label])}>
              Erase…
            </button>
          </li>
        ))}
      </ul>
      {deleted.length > 1 && (
        <button type="button" class="plain" onClick={() => doom(deleted)}>
          Erase them all…
        </button>
      )}
      {doomed.length > 0 && (
        <Drawer title="Erase for good?" onClose={() => doom([])}>
          <p>{`Only a file can bring back ${nameOf(doomed)} after this.`}</p>
          <div class="shelf-actions">
            <button type="button" onClick={() => doom([])}>
              Keep for now
            </button>
            <button type="button" class="primary" onClick={confirm}>
              Erase for good
            </button>
          </div>
        </Drawer>
      )}
    </section>
  );
}
