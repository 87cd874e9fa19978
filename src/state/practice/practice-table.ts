import * as v from "valibot";
import type { GameId } from "#games.ts";
import type { Line } from "#rules/move.ts";
import { drafts, lines } from "#saves/format/shapes.ts";
import type { Drafts } from "../desk/desk.ts";
import { persisted, type Persisted, type PersistedMigration } from "../persisted.ts";

export interface Practice<Table> {
  table: Table;
  drafts: Drafts;
  /** The lines of the last move that had any. */
  said: Line[];
}

export interface PracticeTable<Table> extends Persisted<Practice<Table>> {
  gameId: GameId;
  change(patch: Partial<Table>): void;
}

/** The table that one game's chapters share. It never touches a saved game. */
export function practiceTable<Table>(
  gameId: GameId,
  shape: v.GenericSchema<Table>,
  table: Table,
  migrations: PersistedMigration[],
): PracticeTable<Table> {
  const store = persisted<Practice<Table>>(
    `practice:${gameId}`,
    v.object({ table: shape, drafts, said: lines }),
    { table, drafts: {}, said: [] },
    migrations,
  );
  return {
    ...store,
    gameId,
    change: (patch) =>
      store.update((current) => ({ ...current, table: { ...current.table, ...patch } })),
  };
}
