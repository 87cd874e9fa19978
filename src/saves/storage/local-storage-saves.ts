import { parseStored, type Parsed } from "../format/parse.ts";
import { copyOf, now, type GameDefinition } from "../save.ts";
import { inTransaction, type SaveMetadata, type Transaction } from "./database.ts";
import {
  metadataIn,
  nthId,
  put,
  putUnderFreeId,
  readText,
  serializeSave,
  textIn,
  withSummary,
} from "./saved-games.ts";

/** This site's part of localStorage. */
export interface LocalStore {
  namesUnder(prefix: string): string[];
  read(name: string): string | null | undefined;
  write(name: string, text: string | null): unknown;
}

/**
 * A game in localStorage. Release 1 stored its games there, and a tab that still runs it goes on
 * doing so. A closing tab also leaves a rescue copy there of a game that it had no time to write.
 */
export interface LocalSave {
  name: string;
  id: string;
  text: string;
  deleted: boolean;
  writer: string;
  /** The revision of the stored game that it continues. */
  revision?: number;
}

/** The `writer` of every game that release 1 stored. */
const RELEASE_1 = "first-edition";

export const rescueCopyName = (id: string, writer: string, revision: number): string =>
  `unsent:${id}:${writer}:${revision}`;

export const localSavesIn = (local: LocalStore): LocalSave[] =>
  ["game:", "gone:", "unsent:"].flatMap((prefix) =>
    local.namesUnder(prefix).flatMap((rest) => {
      const [id = "", writer = RELEASE_1, revision] = rest.split(":");
      const text = local.read(prefix + rest);
      if (typeof text !== "string") return [];
      const deleted = prefix === "gone:";
      return { name: prefix + rest, id, text, deleted, writer, revision: Number(revision) };
    }),
  );

/** Whether a local save is later or earlier than the stored game with its id, or has diverged from it. */
function compareWithStored(
  localSave: LocalSave,
  parsed: Parsed,
  existing: SaveMetadata,
  stored: Parsed,
) {
  if (!parsed.ok || !stored.ok) return "diverged";
  if (existing.revision === localSave.revision) return "later";
  if (existing.writer !== localSave.writer) return "diverged";
  const [inDatabase, inLocal] = [stored.save, parsed.save];
  if (inLocal.updated >= inDatabase.updated && inLocal.lastEntry >= inDatabase.lastEntry)
    return "later";
  // All tabs of release 1 share one `writer`, so this may be another tab's version.
  return localSave.writer === RELEASE_1 ? "diverged" : "earlier";
}

/** Returns the id and text of the copy, or null if the database already has everything in it. */
async function copyIn(
  transaction: Transaction,
  localSave: LocalSave,
  definitions: GameDefinition[],
) {
  const parsed = parseStored(localSave.text, definitions);
  const unchanged = withSummary(definitions, localSave.text, parsed);
  if (localSave.deleted || !parsed.ok) {
    const id = await putUnderFreeId(
      transaction,
      localSave.id,
      unchanged,
      localSave.deleted ? now() : undefined,
    );
    return { id, text: localSave.text };
  }
  for (let n = 0; ; n++) {
    const id = nthId(localSave.id, n);
    const [existing, text] = await Promise.all([
      metadataIn(transaction, id),
      textIn(transaction, id),
    ]);
    if (text === localSave.text) return null;
    const order = existing
      ? compareWithStored(localSave, parsed, existing, parseStored(text ?? "", definitions))
      : "later";
    if (order === "earlier") return null;
    if (order === "diverged") continue;
    const game = n ? serializeSave(definitions, copyOf(parsed.save, id, "other tab")) : unchanged;
    await put(transaction, id, game, { writer: localSave.writer });
    return { id, text: game.text };
  }
}

/**
 * Moves one local save into the database. If it has diverged from the stored game, both are stored.
 * It can be interrupted anywhere: the original is removed only after its copy has been read back,
 * and a key in `moved` stops it from being copied a second time over later play.
 */
export async function moveToDatabase(
  local: LocalStore,
  localSave: LocalSave,
  definitions: GameDefinition[],
): Promise<void> {
  const movedKey = `${localSave.name} ${localSave.text.length} ${/"updated":"([^"]*)/.exec(localSave.text)?.[1]}`;
  const copy = await inTransaction(async (transaction) => {
    if (await transaction.objectStore("moved").get(movedKey)) return null;
    await transaction.objectStore("moved").put(true, movedKey);
    return copyIn(transaction, localSave, definitions);
  });
  if (copy && (await readText(copy.id)) !== copy.text) return;
  if (local.read(localSave.name) === localSave.text) local.write(localSave.name, null);
}
