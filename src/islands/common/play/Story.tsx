import type { ComponentChild } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { download, exportSave } from "../../../state/download.ts";
import { $hideMechanics } from "../../../state/preferences.ts";
import { fileName } from "../../../saves/file-name.ts";
import { storyOf } from "../../../saves/journal.ts";
import { toMarkdown } from "../../../saves/markdown.ts";
import type { Entry } from "../../../saves/save.ts";
import type { StoryDesk } from "../../../state/desk.ts";
import { Check, Text } from "../Fields.tsx";
import { usePreference } from "../hooks.ts";
import { Lines } from "../Lines.tsx";

/** What a game adds to its journal to make it a story worth keeping. */
export interface Keepsake {
  /** For the title page: a picture drawn as inline SVG, and a line under the title. */
  art?: ComponentChild;
  epigraph?: string;
  cast: { name: string; about: string; art?: ComponentChild }[];
  /** Only once the game is over. */
  ending?: { verdict: string; fates: { who: string; fate: string; won?: boolean }[] };
}

interface Props<Game, Move> {
  desk: StoryDesk<Game, Move>;
  keepsake?: Keepsake;
}

export function Story<Game, Move>({ desk }: Props<Game, Move>) {
  const { save } = desk;
  const mechanics = !usePreference($hideMechanics);
  const [editing, setEditing] = useState(false);
  const [added, setAdded] = useState(0);
  const box = useRef<HTMLElement>(null);
  useEffect(
    () => box.current?.querySelector<HTMLElement>(`[data-entry="${added}"] textarea`)?.focus(),
    [added],
  );

  const addAfter = ({ id }: Entry) => setAdded(desk.addProse(id));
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
              onChange={(text) => desk.editProse(id, text)}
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
      {storyOf(save.journal, mechanics, added).map(({ heading, entries }) => (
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
