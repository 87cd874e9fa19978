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

/** Where an imported game now stands, or the different version that has its id. */
export type ImportResult =
  { is: "added" | "same"; id: string } | { is: "clash"; mine: SaveMetadata };

async function storeImportedGame(
  transaction: Transaction,
  kinds: GameDefinition[],
  { save, deleted }: ImportedGame,
): Promise<ImportResult> {
  const { id } = save;
  const [mine, text] = await Promise.all([metadataIn(transaction, id), textIn(transaction, id)]);
  const here = mine && parseStored(text ?? "", kinds);
  if (mine && here?.ok && sameGame(here.save, save)) {
    if (deleted || !mine.deleted) return { is: "same", id };
    await transaction.objectStore("labels").put({ ...mine, deleted: undefined });
    return { is: "added", id };
  }
  if (mine && here?.ok && !mine.deleted && !deleted) return { is: "clash", mine };
  const game = serializeSave(kinds, save);
  return {
    is: "added",
    id: await putUnderFreeId(transaction, id, game, deleted ? now() : undefined),
  };
}

/** Shelves imported games, all or none, and never over something else. */
export const storeImported = <One extends ImportedGame>(kinds: GameDefinition[], games: One[]) =>
  inTransaction(async (transaction) => {
    const arrivals: [One, ImportResult][] = [];
    for (const game of games)
      arrivals.push([game, await storeImportedGame(transaction, kinds, game)]);
    return arrivals;
  });

/** Keeps a backup's text that could not be read, in case this version or a later one can. */
export const storeUnreadable = (kinds: GameDefinition[], text: string) =>
  inTransaction(async (transaction) => {
    const unread = (await transaction.objectStore("labels").getAll()).filter(({ kind }) => !kind);
    for (const { id } of unread) if ((await textIn(transaction, id)) === text) return;
    await putUnderFreeId(
      transaction,
      "restored",
      withSummary(kinds, text, parseStored(text, kinds)),
    );
  });

/** Puts an imported game in place of its namesake, which goes among the deleted games. */
export const replaceWith = (kinds: GameDefinition[], save: Save) =>
  inTransaction(async (transaction) => {
    const text = await textIn(transaction, save.id);
    if (text !== undefined) {
      const mine = withSummary(kinds, text, parseStored(text, kinds));
      await putUnderFreeId(transaction, save.id, mine, now(), 1);
    }
    await put(transaction, save.id, serializeSave(kinds, save));
  });
