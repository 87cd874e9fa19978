import { change, type Label, type Transaction } from "./database.ts";
import { parseStored } from "./parse.ts";
import { now, sameGame, type Playable, type Save } from "./save.ts";
import { labelIn, packed, packedAsItIs, put, putBeside, textIn } from "./shelf.ts";

/** A game from a file, which may have been among the deleted ones. */
export interface Incoming {
  save: Save;
  deleted: boolean;
}

/** Where an imported game now stands, or the different version that has its id. */
export type Arrival = { is: "added" | "same"; id: string } | { is: "clash"; mine: Label };

async function admitOne(
  transaction: Transaction,
  kinds: Playable[],
  { save, deleted }: Incoming,
): Promise<Arrival> {
  const { id } = save;
  const [mine, text] = await Promise.all([labelIn(transaction, id), textIn(transaction, id)]);
  const here = mine && parseStored(text ?? "", kinds);
  if (mine && here?.ok && sameGame(here.save, save)) {
    if (deleted || !mine.deleted) return { is: "same", id };
    await transaction.objectStore("labels").put({ ...mine, deleted: undefined });
    return { is: "added", id };
  }
  if (mine && here?.ok && !mine.deleted && !deleted) return { is: "clash", mine };
  const game = packed(kinds, save);
  return { is: "added", id: await putBeside(transaction, id, game, deleted ? now() : undefined) };
}

/** Shelves imported games, all or none, and never over something else. */
export const admit = <One extends Incoming>(kinds: Playable[], games: One[]) =>
  change(async (transaction) => {
    const arrivals: [One, Arrival][] = [];
    for (const game of games) arrivals.push([game, await admitOne(transaction, kinds, game)]);
    return arrivals;
  });

/** Keeps a backup's text that could not be read, in case this version or a later one can. */
export const admitText = (kinds: Playable[], text: string) =>
  change(async (transaction) => {
    const unread = (await transaction.objectStore("labels").getAll()).filter(({ kind }) => !kind);
    for (const { id } of unread) if ((await textIn(transaction, id)) === text) return;
    await putBeside(transaction, "restored", packedAsItIs(kinds, text, parseStored(text, kinds)));
  });

/** Puts an imported game in place of its namesake, which goes among the deleted games. */
export const replaceWith = (kinds: Playable[], save: Save) =>
  change(async (transaction) => {
    const text = await textIn(transaction, save.id);
    if (text !== undefined) {
      const mine = packedAsItIs(kinds, text, parseStored(text, kinds));
      await putBeside(transaction, save.id, mine, now(), 1);
    }
    await put(transaction, save.id, packed(kinds, save));
  });
