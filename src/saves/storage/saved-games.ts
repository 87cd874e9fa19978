import { parseStored, type Parsed } from "../format/parse.ts";
import { headingNow, now, type GameDefinition, type GameFormat, type Save } from "../save.ts";
import {
  database,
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

export function kindOf(kinds: GameDefinition[], save: Save): GameDefinition {
  const kind = kinds.find(({ id }) => id === save.kind);
  if (!kind) throw new RangeError(`No game is called “${save.kind}”.`);
  return kind;
}

export function serializeSave(kinds: GameDefinition[], save: Save): SerializedSave {
  const kind = kindOf(kinds, save);
  const { title, updated, game } = save;
  const summary = {
    kind: kind.id,
    title,
    updated,
    part: headingNow(kind, game),
    over: kind.isOver(game),
  };
  return { text: JSON.stringify(save), summary };
}

/** Labels a text without changing a letter of it. */
export const withSummary = (
  kinds: GameDefinition[],
  text: string,
  parsed: Parsed,
): SerializedSave => ({
  text,
  summary: parsed.ok
    ? serializeSave(kinds, parsed.save).summary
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
  const label = { ...summary, id, revision, writer, deleted };
  await Promise.all([
    transaction.objectStore("texts").put(text, id),
    transaction.objectStore("labels").put(label),
  ]);
  return label;
}

/** The ids that a game takes, in turn, when its own belongs to something else. */
export const nthId = (id: string, n: number): string => (n ? `${id.slice(0, 64)}-${n}` : id);

/** Stores a text over nothing else, and not twice. Returns its id. */
export async function putUnderFreeId(
  transaction: Transaction,
  id: string,
  game: SerializedSave,
  deleted?: string,
  first = 0,
): Promise<string> {
  for (let n = first; ; n++) {
    const there = await textIn(transaction, nthId(id, n));
    if (there === undefined) await put(transaction, nthId(id, n), game, { deleted });
    if (there === undefined || there === game.text) return nthId(id, n);
  }
}

export type Written = { ok: true; revision: number; wasGone: boolean } | { ok: false };

/** Writes a game, unless another tab has written it since the revision that this one knows. */
export const writeSave = (id: string, game: SerializedSave, revision: number, writer: string) =>
  inTransaction(async (transaction): Promise<Written> => {
    const there = await metadataIn(transaction, id);
    if (there && there.revision !== revision && there.writer !== writer) return { ok: false };
    const label = await put(transaction, id, game, { writer });
    return { ok: true, revision: label.revision, wasGone: !there && revision > 0 };
  });

export const readMetadata = async (id: string) => (await database()).get("labels", id);

/** Every label, the most recently played first. No journal is read. */
export async function listSaves(): Promise<SaveMetadata[]> {
  const played = (label: SaveMetadata) => (label.kind ? Date.parse(label.updated) : 0);
  return (await (await database()).getAll("labels")).sort((a, b) => played(b) - played(a));
}

export type StoredSave<Game = unknown> = Parsed<Game> & { label: SaveMetadata; text: string };

export async function readSave<Game>(
  id: string,
  kinds: GameFormat<Game>[],
): Promise<StoredSave<Game> | null> {
  const transaction = (await database()).transaction(["labels", "texts"]);
  const [label, text] = await Promise.all([
    transaction.objectStore("labels").get(id),
    transaction.objectStore("texts").get(id),
    transaction.done,
  ]);
  if (!label || text === undefined) return null;
  const parsed = parseStored(text, kinds);
  // The key is the authority on a game's id.
  return { ...(parsed.ok ? { ...parsed, save: { ...parsed.save, id } } : parsed), label, text };
}

const markDeleted = (id: string, deleted: string | undefined) =>
  inTransaction(async (transaction) => {
    const label = await metadataIn(transaction, id);
    if (label) await transaction.objectStore("labels").put({ ...label, deleted });
  });

export const moveToBin = (id: string) => markDeleted(id, now());
export const restoreFromBin = (id: string) => markDeleted(id, undefined);

/** Erases deleted games for good. One that has been restored in the meantime is spared. */
export const erase = (ids: string[]) =>
  inTransaction(async (transaction) => {
    for (const id of ids) {
      if (!(await metadataIn(transaction, id))?.deleted) continue;
      await transaction.objectStore("labels").delete(id);
      await transaction.objectStore("texts").delete(id);
    }
  });

/** Changes the latest version of a stored game, which an open tab may be playing. */
export const updateSave = (id: string, kinds: GameDefinition[], edit: (save: Save) => Save) =>
  inTransaction(async (transaction) => {
    const [label, text] = await Promise.all([metadataIn(transaction, id), textIn(transaction, id)]);
    const parsed = parseStored(text ?? "", kinds);
    if (parsed.ok)
      await put(transaction, id, serializeSave(kinds, edit(parsed.save)), {
        deleted: label?.deleted,
      });
  });
