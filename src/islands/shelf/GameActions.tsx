import { useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { TextField } from "#islands/kit/fields/Fields.tsx";
import { duplicate, exportGame, moveToBin, rename, restoreFromBin } from "#state/shelf/actions.ts";
import type { SaveMetadata } from "#state/shelf/shelf.ts";
import { titleOf } from "./GameCard.tsx";
import shelfStyles from "./Shelf.module.css";

/** Does something to the shelf, and says how it went. `undo` is offered with the news. */
export type RunAction = (work: Promise<unknown>, done: string, undo?: () => void) => void;

export function deleteGame(label: SaveMetadata, perform: RunAction): void {
  const title = titleOf(label);
  perform(moveToBin(label.id), `“${title}” is deleted. It takes up room until you erase it.`, () =>
    perform(restoreFromBin(label.id), `“${title}” is restored.`),
  );
}

interface Props {
  label: SaveMetadata;
  perform: RunAction;
  onClose(): void;
}

/** What can be done with one game besides playing it. */
export function GameActions({ label, perform, onClose }: Props) {
  const { id } = label;
  const title = titleOf(label);
  const [name, setName] = useState(title);
  const action = (words: string, act: () => void) => (
    <button
      type="button"
      onClick={() => {
        onClose();
        act();
      }}
    >
      {words}
    </button>
  );
  function onSubmit(event: Event) {
    event.preventDefault();
    onClose();
    const next = name.trim() || title;
    perform(rename(id, next), `The game is now called “${next}”.`);
  }
  return (
    <Drawer title={title} onClose={onClose}>
      <form class="row" onSubmit={onSubmit}>
        <TextField label="Its name" value={name} onChange={setName} />
        <button>Rename</button>
      </form>
      <div class={shelfStyles.actions}>
        {action("Export", () => perform(exportGame(id), `“${title}” is exported as a file.`))}
        {action("Duplicate", () => perform(duplicate(id), `“${title}” is duplicated.`))}
        {action("Delete", () => deleteGame(label, perform))}
      </div>
    </Drawer>
  );
}
