import { namesUnder, read, write, type Trouble } from "../state/storage.ts";
import { BACKUP_FORMAT } from "./import.ts";
import { BIN, SHELF } from "./keys.ts";
import { VERSION } from "./migrations.ts";
import { parseStored, type Parsed } from "./parse.ts";
import { copyOf, newId, type Kind, type Save } from "./save.ts";

export type Shelved<Game = unknown> = Parsed<Game> & { id: string; text: string };

export function takeDown<Game>(
  id: string,
  kinds: Kind<Game>[],
  place = SHELF,
): Shelved<Game> | null {
  const text = read(place + id);
  if (typeof text !== "string") return null;
  const parsed = parseStored(text, kinds);
  // The key is the authority on a game's id.
  return { ...(parsed.ok ? { ok: true, save: { ...parsed.save, id } } : parsed), id, text };
}

/** Everything stored in one place, the most recently played first. */
export function shelf<Game>(kinds: Kind<Game>[], place = SHELF): Shelved<Game>[] {
  const updated = (item: Shelved) => (item.ok ? Date.parse(item.save.updated) : 0);
  return namesUnder(place)
    .flatMap((id) => takeDown(id, kinds, place) ?? [])
    .sort((a, b) => updated(b) - updated(a));
}

export const store = (save: Save): Trouble | null => write(SHELF + save.id, JSON.stringify(save));

/** Moves stored text between places without reading it, and never over something else. */
function shift(id: string, from: string, to: string): Trouble | null {
  const text = read(from + id);
  if (typeof text !== "string") return null;
  write(from + id, null);
  const trouble = write(to + (read(to + id) === null ? id : newId()), text);
  if (trouble) write(from + id, text);
  return trouble;
}

export const moveToBin = (id: string) => shift(id, SHELF, BIN);
export const restoreFromBin = (id: string) => shift(id, BIN, SHELF);
export const deleteForGood = (id: string) => write(BIN + id, null);

export const backupOf = (items: Shelved[]): string =>
  JSON.stringify({
    format: BACKUP_FORMAT,
    version: VERSION,
    saves: items.flatMap((item) => (item.ok ? [item.save] : [])),
    unreadable: items.flatMap((item) => (item.ok ? [] : [item.text])),
  });

/** Text that is equal for equal saves, whatever the order of their keys. */
const canonical = (save: Save): string =>
  JSON.stringify(save, (_, value: unknown) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

export type Arrival = "added" | "same" | "clash" | Trouble;

/** Shelves an imported game, unless something different already has its id. */
export function admit(save: Save, kinds: Kind[]): Arrival {
  const here = takeDown(save.id, kinds);
  if (here?.ok) return canonical(here.save) === canonical(save) ? "same" : "clash";
  return store(here ? copyOf(save, "imported") : save) ?? "added";
}

/** Puts an imported game in place of its namesake, which goes to the bin. */
export function replaceWith(save: Save): Trouble | null {
  const old = read(SHELF + save.id);
  const binned = BIN + newId();
  const trouble = (old ? write(binned, old) : null) ?? store(save);
  if (trouble) write(binned, null);
  return trouble;
}
