import { useState } from "preact/hooks";
import type { Label } from "../../../state/library.ts";
import {
  duplicate,
  exportGame,
  moveToBin,
  rename,
  restoreFromBin,
} from "../../../state/shelf-actions.ts";
import { Text } from "../Fields.tsx";
import { Drawer } from "../stage/Drawer.tsx";
import { titleOf } from "./GameCard.tsx";

/** Does something to the shelf, and says how it went. `undo` is offered with the news. */
export type Perform = (work: Promise<unknown>, done: string, undo?: () => void) => void;

export function deleteGame(label: Label, perform: Perform): void {
  const title = titleOf(label);
  perform(moveToBin(label.id), `“${title}” is deleted. It takes up room until you erase it.`, () =>
    perform(restoreFromBin(label.id), `“${title}” is restored.`),
  );
}

interface Props {
  label: Label;
  perform: Perform;
  onClose(): void;
}

/** What can be done with one game besides playing it. */
export function Manage({ label, perform, onClose }: Props) {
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
        <Text label="Its name" value={name} onChange={setName} />
        <button>Rename</button>
      </form>
      <div class="shelf-actions">
        {action("Export", () => perform(exportGame(id), `“${title}” is exported as a file.`))}
        {action("Duplicate", () => perform(duplicate(id), `“${title}” is duplicated.`))}
        {action("Delete", () => deleteGame(label, perform))}
      </div>
    </Drawer>
  );
}
