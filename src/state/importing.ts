import { admit, admitText, replaceWith } from "../saves/arrivals.ts";
import { troubleOf, type Label } from "../saves/database.ts";
import { readFile, type Contents } from "../saves/files.ts";
import { parseSave } from "../saves/parse.ts";
import { askToPersist } from "../saves/persistence.ts";
import { copyOf, type Save } from "../saves/save.ts";
import { kindOf } from "../saves/shelf.ts";
import { restoreKept, type KeptTexts } from "./kept-backup.ts";
import { KINDS } from "./kinds.ts";
import { gather } from "./library.ts";
import { newId } from "./random.ts";
import type { Trouble } from "./storage.ts";

/** What became of one game in a file. */
export type Outcome =
  | { is: "added" | "same"; save: Save; deleted: boolean; lostHistory: boolean }
  | { is: "clash"; save: Save; part: string; mine: Label }
  | { is: "unsaved"; save: Save; trouble: Trouble }
  | { is: "refused"; reason: string };

/** What became of a file. */
export interface Imported {
  name: string;
  isBackup: boolean;
  games: Outcome[];
  /** How many texts that could not be opened are kept again. */
  unreadable: number;
  /** The names of the practice tables, set-ups and preferences that were restored. */
  kept: string[];
  keptClashes: KeptTexts;
  trouble: Trouble | null;
}

/** A large backup goes in by this many games at a time, so that the page stays alive. */
const BATCH = 25;

async function shelve(batch: unknown[], deleted: boolean): Promise<Outcome[]> {
  const parsed = batch.map((data) => parseSave(data, KINDS));
  const games = parsed.flatMap((one) => (one.ok ? { ...one, deleted } : []));
  const shelved = await admit(KINDS, games).then(
    (arrivals) =>
      arrivals.map(([{ save, lostHistory }, arrival]): Outcome =>
        arrival.is === "clash"
          ? { ...arrival, save, part: kindOf(KINDS, save).partOf(save.game) }
          : { is: arrival.is, save: { ...save, id: arrival.id }, deleted, lostHistory },
      ),
    (error) =>
      games.map(({ save }): Outcome => ({ is: "unsaved", save, trouble: troubleOf(error) })),
  );
  const refused = parsed.flatMap((one): Outcome[] =>
    one.ok ? [] : [{ is: "refused", reason: one.reason }],
  );
  return [...shelved, ...refused];
}

/** Restores all that a file holds. Nothing that is already here is replaced. */
export async function restore(name: string, contents: Contents): Promise<Imported> {
  await gather();
  const games: Outcome[] = [];
  for (const place of ["saves", "deleted"] as const)
    for (let at = 0; at < contents[place].length; at += BATCH)
      games.push(...(await shelve(contents[place].slice(at, at + BATCH), place === "deleted")));
  const { restored: kept, clashes: keptClashes, trouble } = restoreKept(contents.kept);
  const { isBackup } = contents;
  const imported = { name, isBackup, games, unreadable: 0, kept, keptClashes, trouble };
  for (const text of contents.unreadable)
    await admitText(KINDS, text).then(
      () => imported.unreadable++,
      (error) => (imported.trouble = troubleOf(error)),
    );
  return imported;
}

export async function importFile(file: File): Promise<Imported> {
  const { name } = file;
  const contents = await readFile(file);
  if (contents.ok) {
    void askToPersist();
    return restore(name, contents);
  }
  const games: Outcome[] = [{ is: "refused", reason: contents.reason }];
  return { name, isBackup: false, games, unreadable: 0, kept: [], keptClashes: {}, trouble: null };
}

/** Settles a clash by shelving the file's version as a copy. */
export const keepBoth = async (save: Save): Promise<Outcome | undefined> =>
  (await shelve([copyOf(save, newId(), "imported")], false))[0];

/** Settles a clash for the file's version. The other can be restored from the deleted games. */
export const replaceMine = (save: Save): Promise<Outcome> =>
  replaceWith(KINDS, save).then(
    () => ({ is: "added", save, deleted: false, lostHistory: false }),
    (error) => ({ is: "unsaved", save, trouble: troubleOf(error) }),
  );
