import { useState } from "preact/hooks";
import { download } from "../../../state/download.ts";
import { exportSave } from "../../../saves/export.ts";
import { copyOf, type Kind, type Save } from "../../../saves/save.ts";
import { moveToBin, store, takeDown, type Shelved } from "../../../saves/shelf.ts";
import { GAMES } from "../../../games.ts";
import { playUrl } from "../../../site.ts";
import type { Trouble } from "../../../state/storage.ts";
import { Text } from "../Fields.tsx";
import { when } from "../when.ts";

export const titleOf = (item: Shelved): string =>
  item.ok ? item.save.title || "Untitled game" : "A game that cannot be opened";

interface Props {
  item: Shelved;
  kinds: Kind[];
  report(trouble: Trouble | null, done: string): void;
}

export function SavedGame({ item, kinds, report }: Props) {
  const [name, setName] = useState<string | null>(null);
  const title = titleOf(item);
  const action = (label: string, onClick: () => void) => (
    <button type="button" onClick={onClick}>
      {label}
    </button>
  );
  const remove = action("Delete", () =>
    report(moveToBin(item.id), `“${title}” is deleted. You can restore it below.`),
  );
  if (!item.ok)
    return (
      <li class="card stack" aria-label={title}>
        <h3>{title}</h3>
        <p>{item.reason} It is kept exactly as it was.</p>
        <div class="row">
          {action("Download it", () => download(`${item.id}.json`, item.text))}
          {remove}
        </div>
      </li>
    );

  const { save } = item;
  /** Another tab may have played on since this list was drawn. */
  function withLatest(use: (latest: Save) => void) {
    const latest = takeDown(item.id, kinds);
    if (latest?.ok) use(latest.save);
    else report(null, `“${title}” was changed in another tab.`);
  }
  function rename(event: Event) {
    event.preventDefault();
    const next = name?.trim() || title;
    withLatest((latest) =>
      report(store({ ...latest, title: next }), `The game is now called “${next}”.`),
    );
    setName(null);
  }
  return (
    <li
      class="card stack"
      aria-label={title}
      data-world={save.kind === "six-hours" ? "six-hours" : "midnight"}
    >
      <div>
        <p class="eyebrow">{GAMES[save.kind].name}</p>
        <h3>{title}</h3>
        <p class="quiet">
          {kinds.find(({ id }) => id === save.kind)?.partOf(save.game)} · {when(save.updated)}
        </p>
      </div>
      <div class="row">
        <a class="button primary" href={playUrl(save.kind, save.id)}>
          Continue
        </a>
        {action("Rename", () => setName(name === null ? title : null))}
        {action("Duplicate", () =>
          withLatest((latest) => report(store(copyOf(latest)), `“${title}” is duplicated.`)),
        )}
        {action("Export", () => withLatest(exportSave))}
        {remove}
      </div>
      {name !== null && (
        <form class="row" onSubmit={rename}>
          <Text label="New name" value={name} onChange={setName} />
          <button>Save the name</button>
        </form>
      )}
    </li>
  );
}
