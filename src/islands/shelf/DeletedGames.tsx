import { useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { erase, restoreFromBin } from "#state/shelf/actions.ts";
import type { SaveMetadata } from "#state/shelf/shelf.ts";
import { formatTime } from "./format-time.ts";
import type { RunAction } from "./GameActions.tsx";
import { titleOf } from "./GameCard.tsx";
import shelfStyles from "./Shelf.module.css";

const nameOf = ([first, ...others]: SaveMetadata[]) =>
  first && !others.length ? `“${titleOf(first)}”` : `${others.length + 1} deleted games`;

export function DeletedGames({
  deleted,
  perform,
}: {
  deleted: SaveMetadata[];
  perform: RunAction;
}) {
  const [doomed, doom] = useState<SaveMetadata[]>([]);
  function confirm() {
    doom([]);
    perform(erase(doomed.map(({ id }) => id)), `Erased ${nameOf(doomed)} for good.`);
  }
  return (
    <section class={`${shelfStyles.bin} stack`}>
      <h2>Deleted</h2>
      <p class="quiet">These can be restored, and so take up room until they are erased.</p>
      <ul>
        {deleted.map((label) => (
          <li key={label.id} class="row" aria-label={`Deleted: ${titleOf(label)}`}>
            <div class="grow">
              <b dir="auto">{titleOf(label)}</b>
              <p class="quiet">
                {label.kind
                  ? `${label.over ? "Finished" : label.part} · played ${formatTime(label.updated)}`
                  : `Deleted ${formatTime(label.deleted ?? "")}`}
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
          <div class={shelfStyles.actions}>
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
