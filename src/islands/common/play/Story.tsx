import { useEffect, useRef, useState } from "preact/hooks";
import { download } from "../../../state/download.ts";
import { $hideMechanics } from "../../../state/preferences.ts";
import { exportSave, fileName } from "../../../state/saves/export.ts";
import { addProse, editProse, storyOf } from "../../../state/saves/journal.ts";
import { toMarkdown } from "../../../state/saves/markdown.ts";
import type { Entry, Save } from "../../../state/saves/save.ts";
import type { Session } from "../../../state/saves/session.ts";
import { Check, Text } from "../Fields.tsx";
import { usePreference } from "../hooks.ts";
import { Lines } from "../Lines.tsx";

export function Story<Game>({ session, save }: { session: Session<Game>; save: Save<Game> }) {
  const mechanics = !usePreference($hideMechanics);
  const [editing, setEditing] = useState(false);
  const [added, setAdded] = useState(0);
  const box = useRef<HTMLElement>(null);
  useEffect(
    () => box.current?.querySelector<HTMLElement>(`[data-entry="${added}"] textarea`)?.focus(),
    [added],
  );

  function addAfter({ id, part }: Entry) {
    session.change((now) => addProse(now, part, "", id));
    setAdded(session.$state.get().save.lastEntry);
  }
  function passage(entry: Entry, next?: Entry) {
    const { id, prose, lines = [] } = entry;
    if (prose !== undefined)
      return (
        <>
          {editing && (
            <Text
              label="Your passage"
              long
              value={prose}
              onChange={(text) => session.change((now) => editProse(now, id, text), true)}
            />
          )}
          {prose && <p class={editing ? "prose-entry print-only" : "prose-entry"}>{prose}</p>}
        </>
      );
    return (
      <>
        <Lines lines={lines} />
        {editing && next?.prose === undefined && (
          <button type="button" class="plain" onClick={() => addAfter(entry)}>
            Write here
          </button>
        )}
      </>
    );
  }

  return (
    <article class="story" ref={box}>
      <div class="row tools">
        <Check
          label="Show the mechanics"
          value={mechanics}
          onChange={(on) => $hideMechanics.set(!on)}
        />
        <Check label="Edit my prose" value={editing} onChange={setEditing} />
        <button type="button" onClick={() => print()}>
          Print
        </button>
        <button
          type="button"
          onClick={() =>
            download(fileName(save.title, "md"), toMarkdown(save, mechanics), "text/markdown")
          }
        >
          Export Markdown
        </button>
        <button type="button" onClick={() => exportSave(save)}>
          Export the save
        </button>
      </div>
      <h2 tabIndex={-1} data-step>
        {save.title}
      </h2>
      {storyOf(save.journal, mechanics).map(({ heading, entries }) => (
        <section>
          <h3>{heading}</h3>
          {entries.map((entry, at) => (
            <div key={entry.id} data-entry={entry.id}>
              {passage(entry, entries[at + 1])}
            </div>
          ))}
        </section>
      ))}
    </article>
  );
}
