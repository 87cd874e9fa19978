import * as v from "valibot";
import type { GameId } from "../games.ts";
import type { Line, Played } from "../rules/move.ts";
import { drafts, lines } from "../saves/shapes.ts";
import { splitDrafts, type Desk, type Drafts } from "./desk.ts";
import { kept, type Kept, type KeptMigration } from "./kept.ts";

export interface Practice<Table> {
  table: Table;
  drafts: Drafts;
  /** What the last move that said anything said. */
  said: Line[];
}

export interface PracticeTable<Table> extends Kept<Practice<Table>> {
  book: GameId;
  change(patch: Partial<Table>, said?: Line[]): void;
}

/** The table that one game's chapters share. It never touches a saved game. */
export function practiceTable<Table>(
  book: GameId,
  shape: v.GenericSchema<Table>,
  table: Table,
  migrations: KeptMigration[],
): PracticeTable<Table> {
  const store = kept<Practice<Table>>(
    `practice:${book}`,
    v.object({ table: shape, drafts, said: lines }),
    { table, drafts: {}, said: [] },
    migrations,
  );
  return {
    ...store,
    book,
    change: (patch, said) =>
      store.update((now) => ({
        ...now,
        table: { ...now.table, ...patch },
        said: said ?? now.said,
      })),
  };
}

/** @deprecated Use `usePractice`. */
export function practiceDesk<Table, Move>(
  store: PracticeTable<Table>,
  { table, drafts }: Practice<Table>,
  play: (table: Table, move: Move) => Played<Table>,
): Desk<Table, Move> {
  return {
    book: store.book,
    game: table,
    drafts,
    events: [],
    draft: (key, text) =>
      store.update((now) => ({ ...now, drafts: { ...now.drafts, [key]: text } })),
    check: (move) => play(table, move),
    act(move, extras) {
      const played = play(store.$state.get().value.table, move);
      if (played.ok)
        store.update((now) => ({
          table: played.game,
          drafts: splitDrafts(now.drafts, extras?.form)[1],
          said: played.lines.length ? played.lines : now.said,
        }));
      return played;
    },
  };
}
