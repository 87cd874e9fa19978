import { useState } from "preact/hooks";
import { Drawer } from "#islands/kit/drawer/Drawer.tsx";
import { TextField } from "#islands/kit/fields/Fields.tsx";
import { duplicate, exportGame, moveToBin, rename, restoreFromBin } from "#state/shelf/actions.ts";
import { INVITATION_WARNING } from "#state/shelf/download.ts";
import type { SaveMetadata } from "#state/shelf/shelf.ts";
import { titleOf } from "./GameCard.tsx";
import { deliveryNotice, type ShelfNotice, type ShowResult } from "./notices.ts";
import styles from "./Shelf.module.css";

export async function restoreGame(game: SaveMetadata): Promise<ShelfNotice> {
  await restoreFromBin(game.id);
  return { text: `“${titleOf(game)}” is restored.` };
}

export async function deleteGame(game: SaveMetadata): Promise<ShelfNotice> {
  await moveToBin(game.id);
  return {
    text: `“${titleOf(game)}” is deleted. It takes up room until you erase it.`,
    button: { label: "Undo", action: () => restoreGame(game) },
  };
}

interface Props {
  game: SaveMetadata;
  showResult: ShowResult;
  onClose(): void;
}

/** What can be done with one game besides playing it. */
export function GameActions({ game, showResult, onClose }: Props) {
  const title = titleOf(game);
  const [newTitle, setNewTitle] = useState(title);
  const warning = game.kind && game.invitation ? INVITATION_WARNING : undefined;

  async function renameGame() {
    const chosen = newTitle.trim() || title;
    await rename(game.id, chosen);
    return { text: `The game is now called “${chosen}”.` };
  }
  async function duplicateGame() {
    await duplicate(game.id);
    return { text: `“${title}” is duplicated.${warning ? " The copy is not shared." : ""}` };
  }
  const exportFile = async () => deliveryNotice(await exportGame(game.id), `“${title}”`, warning);

  const closeAndRun = (action: () => Promise<ShelfNotice | null>) => (event: Event) => {
    event.preventDefault();
    onClose();
    showResult(action());
  };
  return (
    <Drawer title={title} onClose={onClose}>
      <form class="row" onSubmit={closeAndRun(renameGame)}>
        <TextField label="Its name" value={newTitle} onChange={setNewTitle} />
        <button>Rename</button>
      </form>
      <div class={styles.actions}>
        <button type="button" onClick={closeAndRun(exportFile)}>
          Export
        </button>
        <button type="button" onClick={closeAndRun(duplicateGame)}>
          Duplicate
        </button>
        <button type="button" onClick={closeAndRun(() => deleteGame(game))}>
          Delete
        </button>
      </div>
      {warning && <p class="quiet">{warning}</p>}
    </Drawer>
  );
}
