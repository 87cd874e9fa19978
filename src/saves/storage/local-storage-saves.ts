import { parseStored, type Parsed } from "../format/parse.ts";
import { copyOf, now, type GameDefinition } from "../save.ts";
import { database, inTransaction, type SaveMetadata, type Transaction } from "./database.ts";
import {
  metadataIn,
  nthId,
  put,
  putUnderFreeId,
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
 * A game in localStorage. The first edition of the site kept its games there, and a tab that
 * still runs it goes on doing so. A closing tab also leaves there what it had no time to write.
 */
export interface LocalSave {
  name: string;
  id: string;
  text: string;
  deleted: boolean;
  writer: string;
  /** The revision that it was played on from. */
  revision?: number;
}

const FIRST_EDITION = "first-edition";

export const rescueCopyName = (id: string, writer: string, revision: number): string =>
  `unsent:${id}:${writer}:${revision}`;

export const localSavesIn = (local: LocalStore): LocalSave[] =>
  ["game:", "gone:", "unsent:"].flatMap((place) =>
    local.namesUnder(place).flatMap((rest) => {
      const [id = "", writer = FIRST_EDITION, revision] = rest.split(":");
      const text = local.read(place + rest);
      if (typeof text !== "string") return [];
      const deleted = place === "gone:";
      return { name: place + rest, id, text, deleted, writer, revision: Number(revision) };
    }),
  );

/** How a leftover stands to the stored game that has its id. */
function compareWithStored(left: LocalSave, parsed: Parsed, there: SaveMetadata, stored: Parsed) {
  if (!parsed.ok || !stored.ok) return "apart";
  if (there.revision === left.revision) return "later";
  if (there.writer !== left.writer) return "apart";
  const [theirs, ours] = [stored.save, parsed.save];
  if (ours.updated >= theirs.updated && ours.lastEntry >= theirs.lastEntry) return "later";
  // All tabs of the first edition write under one name, so this may be another tab's version.
  return left.writer === FIRST_EDITION ? "apart" : "earlier";
}

/** Returns the id and text of the copy, or null if the database already has all that it holds. */
async function copyIn(transaction: Transaction, left: LocalSave, kinds: GameDefinition[]) {
  const parsed = parseStored(left.text, kinds);
  const asItIs = withSummary(kinds, left.text, parsed);
  if (left.deleted || !parsed.ok) {
    const id = await putUnderFreeId(transaction, left.id, asItIs, left.deleted ? now() : undefined);
    return { id, text: left.text };
  }
  for (let n = 0; ; n++) {
    const id = nthId(left.id, n);
    const [there, text] = await Promise.all([metadataIn(transaction, id), textIn(transaction, id)]);
    if (text === left.text) return null;
    const stands = there
      ? compareWithStored(left, parsed, there, parseStored(text ?? "", kinds))
      : "later";
    if (stands === "earlier") return null;
    if (stands === "apart") continue;
    const game = n ? serializeSave(kinds, copyOf(parsed.save, id, "other tab")) : asItIs;
    await put(transaction, id, game, { writer: left.writer });
    return { id, text: game.text };
  }
}

/**
 * Moves one leftover into the database, keeping both versions of a game that went two ways. It can
 * be interrupted anywhere: the original goes only when its copy has been read back, and a mark
 * made with the copy keeps it from being copied again over later play.
 */
export async function moveToDatabase(
  local: LocalStore,
  left: LocalSave,
  kinds: GameDefinition[],
): Promise<void> {
  const mark = `${left.name} ${left.text.length} ${/"updated":"([^"]*)/.exec(left.text)?.[1]}`;
  const copy = await inTransaction(async (transaction) => {
    if (await transaction.objectStore("moved").get(mark)) return null;
    await transaction.objectStore("moved").put(true, mark);
    return copyIn(transaction, left, kinds);
  });
  if (copy && (await (await database()).get("texts", copy.id)) !== copy.text) return;
  if (local.read(left.name) === left.text) local.write(left.name, null);
}
