import { parseStored, type Parsed } from "../format/parse.ts";
import {
  copyOf,
  headingNow,
  now,
  type GameDefinition,
  type GameFormat,
  type Save,
} from "../save.ts";
import {
  gamesDatabase,
  inTransaction,
  type SaveMetadata,
  type Summary,
  type Transaction,
} from "./database.ts";

/** A save as the database holds it. */
export interface SerializedSave {
  text: string;
  summary: Summary;
}

export function definitionOf(definitions: GameDefinition[], save: Save): GameDefinition {
  const definition = definitions.find(({ id }) => id === save.kind);
  if (!definition) throw new RangeError(`No game is called “${save.kind}”.`);
  return definition;
}

export function serializeSave(definitions: GameDefinition[], save: Save): SerializedSave {
  const definition = definitionOf(definitions, save);
  const { title, updated, game } = save;
  const summary = {
    kind: definition.id,
    title,
    updated,
    part: headingNow(definition, game),
    over: definition.isOver(game),
    invitation: save.table?.invitation ?? null,
  };
  return { text: JSON.stringify(save), summary };
}

/** Pairs a stored text, unchanged, with its summary. */
export const withSummary = (
  definitions: GameDefinition[],
  text: string,
  parsed: Parsed,
): SerializedSave => ({
  text,
  summary: parsed.ok
    ? serializeSave(definitions, parsed.save).summary
    : { kind: null, reason: parsed.reason },
});

export const metadataIn = (transaction: Transaction, id: string) =>
  transaction.objectStore("labels").get(id);

export const textIn = (transaction: Transaction, id: string) =>
  transaction.objectStore("texts").get(id);

export async function put(
  transaction: Transaction,
  id: string,
  { text, summary }: SerializedSave,
  { writer = "", deleted }: Partial<SaveMetadata> = {},
): Promise<SaveMetadata> {
  // Counting from the time keeps a game that was erased and imported again from repeating a revision.
  const revision = ((await metadataIn(transaction, id))?.revision ?? Date.now()) + 1;
  const metadata = { ...summary, id, revision, writer, deleted };
  await Promise.all([
    transaction.objectStore("texts").put(text, id),
    transaction.objectStore("labels").put(metadata),
  ]);
  return metadata;
}

/** The ids to try when a game's own is taken: "abc", "abc-1", "abc-2"… */
export const nthId = (id: string, n: number): string => (n ? `${id.slice(0, 64)}-${n}` : id);

/** Stores a text under the first free id, unless it is already under an earlier one. Returns the id. */
export async function putUnderFreeId(
  transaction: Transaction,
  id: string,
  game: SerializedSave,
  deleted?: string,
  first = 0,
): Promise<string> {
  for (let n = first; ; n++) {
    const existing = await textIn(transaction, nthId(id, n));
    if (existing === undefined) await put(transaction, nthId(id, n), game, { deleted });
    if (existing === undefined || existing === game.text) return nthId(id, n);
  }
}

export type Written = { ok: true; revision: number; wasGone: boolean } | { ok: false };

/** Writes a game, unless another tab has written it since the revision that this one knows. */
export const writeSave = (id: string, game: SerializedSave, revision: number, writer: string) =>
  inTransaction(async (transaction): Promise<Written> => {
    const existing = await metadataIn(transaction, id);
    if (existing && existing.revision !== revision && existing.writer !== writer)
      return { ok: false };
    const metadata = await put(transaction, id, game, { writer });
    return { ok: true, revision: metadata.revision, wasGone: !existing && revision > 0 };
  });

/** Stores a copy under a title that no game has: "Title (copy)", then "Title (copy 2)"… */
export const writeCopy = (definitions: GameDefinition[], save: Save, id: string, suffix: string) =>
  inTransaction(async (transaction) => {
    const all = await transaction.objectStore("labels").getAll();
    const titles = new Set(all.flatMap((metadata) => (metadata.kind ? metadata.title : [])));
    let copy = copyOf(save, id, suffix);
    for (let n = 2; titles.has(copy.title); n++) copy = copyOf(save, id, `${suffix} ${n}`);
    await put(transaction, id, serializeSave(definitions, copy));
    return copy;
  });

export const readMetadata = (id: string) =>
  gamesDatabase.use((database) => database.get("labels", id));

export const readText = (id: string) => gamesDatabase.use((database) => database.get("texts", id));

/** Every game's metadata, the most recently played first. No journal is read. */
export async function listSaves(): Promise<SaveMetadata[]> {
  const lastPlayed = (metadata: SaveMetadata) => (metadata.kind ? Date.parse(metadata.updated) : 0);
  const all = await gamesDatabase.use((database) => database.getAll("labels"));
  return all.sort((a, b) => lastPlayed(b) - lastPlayed(a));
}

/** Games read in one transaction, which holds up any tab that wants to save meanwhile. */
const READ_BATCH = 25;

export const isIncomplete = (metadata: SaveMetadata): boolean =>
  !!metadata.kind && metadata.invitation === undefined;

/** Fills in `invitation` for the games that release 2 wrote, which means reading each once. */
export async function completeMetadata(
  all: SaveMetadata[],
  definitions: GameDefinition[],
): Promise<void> {
  const incomplete = all.filter(isIncomplete);
  for (let start = 0; start < incomplete.length; start += READ_BATCH)
    await inTransaction(async (transaction) => {
      for (const { id } of incomplete.slice(start, start + READ_BATCH)) {
        const metadata = await metadataIn(transaction, id);
        if (!metadata?.kind) continue;
        const parsed = parseStored((await textIn(transaction, id)) ?? "", definitions);
        const invitation = (parsed.ok && parsed.save.table?.invitation) || null;
        await transaction.objectStore("labels").put({ ...metadata, invitation });
      }
    });
}

export type StoredSave<Game = unknown> = Parsed<Game> & { metadata: SaveMetadata; text: string };

export async function readSave<Game>(
  id: string,
  formats: GameFormat<Game>[],
): Promise<StoredSave<Game> | null> {
  const [metadata, text] = await gamesDatabase.use((database) => {
    const transaction = database.transaction(["labels", "texts"]);
    return Promise.all([
      transaction.objectStore("labels").get(id),
      transaction.objectStore("texts").get(id),
      transaction.done,
    ]);
  });
  if (!metadata || text === undefined) return null;
  const parsed = parseStored(text, formats);
  // A text stored under a free id still holds its old one, so the key is what counts.
  return { ...(parsed.ok ? { ...parsed, save: { ...parsed.save, id } } : parsed), metadata, text };
}

const markDeleted = (id: string, deleted: string | undefined) =>
  inTransaction(async (transaction) => {
    const metadata = await metadataIn(transaction, id);
    if (metadata) await transaction.objectStore("labels").put({ ...metadata, deleted });
  });

export const moveToBin = (id: string) => markDeleted(id, now());
export const restoreFromBin = (id: string) => markDeleted(id, undefined);

/** Erases deleted games for good. One that has been restored in the meantime is left alone. */
export const erase = (ids: string[]) =>
  inTransaction(async (transaction) => {
    for (const id of ids) {
      if (!(await metadataIn(transaction, id))?.deleted) continue;
      await transaction.objectStore("labels").delete(id);
      await transaction.objectStore("texts").delete(id);
    }
  });

/** Changes the latest version of a stored game, which an open tab may be playing. */
export const updateSave = (id: string, definitions: GameDefinition[], edit: (save: Save) => Save) =>
  inTransaction(async (transaction) => {
    const [metadata, text] = await Promise.all([
      metadataIn(transaction, id),
      textIn(transaction, id),
    ]);
    const parsed = parseStored(text ?? "", definitions);
    if (parsed.ok)
      await put(transaction, id, serializeSave(definitions, edit(parsed.save)), {
        deleted: metadata?.deleted,
      });
  });
