import { parseStored } from "../format/parse.ts";
import { now, sameGame, type GameDefinition, type Save } from "../save.ts";
import { inTransaction, type SaveMetadata, type Transaction } from "./database.ts";
import {
  metadataIn,
  put,
  putUnderFreeId,
  serializeSave,
  textIn,
  withSummary,
} from "./saved-games.ts";

/** A game from a file, which may have been among the deleted ones. */
export interface ImportedGame {
  save: Save;
  deleted: boolean;
}

/** The id under which an imported game is stored, or the different game that already has its id. */
export type ImportResult =
  { is: "added" | "same"; id: string } | { is: "clash"; mine: SaveMetadata };

async function storeImportedGame(
  transaction: Transaction,
  definitions: GameDefinition[],
  { save, deleted }: ImportedGame,
): Promise<ImportResult> {
  const { id } = save;
  const [mine, text] = await Promise.all([metadataIn(transaction, id), textIn(transaction, id)]);
  const existing = mine && parseStored(text ?? "", definitions);
  if (mine && existing?.ok && sameGame(existing.save, save)) {
    if (deleted || !mine.deleted) return { is: "same", id };
    await transaction.objectStore("labels").put({ ...mine, deleted: undefined });
    return { is: "added", id };
  }
  if (mine && existing?.ok && !mine.deleted && !deleted) return { is: "clash", mine };
  const game = serializeSave(definitions, save);
  return {
    is: "added",
    id: await putUnderFreeId(transaction, id, game, deleted ? now() : undefined),
  };
}

/** Stores imported games, all or none, without overwriting anything. */
export const storeImported = <Game extends ImportedGame>(
  definitions: GameDefinition[],
  games: Game[],
) =>
  inTransaction(async (transaction) => {
    const results: [Game, ImportResult][] = [];
    for (const game of games)
      results.push([game, await storeImportedGame(transaction, definitions, game)]);
    return results;
  });

/** Stores a backup's unreadable text, once, in case a later version of the site can read it. */
export const storeUnreadable = (definitions: GameDefinition[], text: string) =>
  inTransaction(async (transaction) => {
    const unreadable = (await transaction.objectStore("labels").getAll()).filter(
      ({ kind }) => !kind,
    );
    for (const { id } of unreadable) if ((await textIn(transaction, id)) === text) return;
    await putUnderFreeId(
      transaction,
      "restored",
      withSummary(definitions, text, parseStored(text, definitions)),
    );
  });

/** Replaces the stored game that has the same id, and moves that one to the deleted games. */
export const replaceWith = (definitions: GameDefinition[], save: Save) =>
  inTransaction(async (transaction) => {
    const text = await textIn(transaction, save.id);
    if (text !== undefined) {
      const mine = withSummary(definitions, text, parseStored(text, definitions));
      await putUnderFreeId(transaction, save.id, mine, now(), 1);
    }
    await put(transaction, save.id, serializeSave(definitions, save));
  });
