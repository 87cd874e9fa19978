import { splitDrafts } from "#saves/drafts.ts";
import type { Drafts } from "../desk/desk.ts";
import type { Practice } from "./practice-table.ts";

/** The part of a practice table that one island shows. */
export interface ResetScope<Table> {
  /** The fields that the island shows, as they are after a reset. */
  reset(table: Table): Partial<Table>;
  /** The forms whose drafts it shows. */
  forms?: string[];
  /** Whether it shows what the last move said. */
  says?: boolean;
}

type Change<Table> = (now: Practice<Table>) => Practice<Table>;

export interface Reset<Table> {
  apply: Change<Table>;
  undo: Change<Table>;
}

/** A reset of one island's part, and the change that takes it back. Neither touches the rest. */
export function planReset<Table>(
  before: Practice<Table>,
  { reset, forms = [], says }: ResetScope<Table>,
): Reset<Table> {
  const fresh = reset(before.table);
  const keys = Object.keys(fresh) as (keyof Table)[];
  const former = Object.fromEntries(keys.map((key) => [key, before.table[key]]));
  const theirs = forms.map((form) => splitDrafts(before.drafts, form)[0]);
  const without = (drafts: Drafts) =>
    forms.reduce((rest, form) => splitDrafts(rest, form)[1], drafts);
  return {
    apply: (now) => ({
      table: { ...now.table, ...fresh },
      drafts: without(now.drafts),
      said: says ? [] : now.said,
    }),
    undo: (now) => ({
      table: { ...now.table, ...former },
      drafts: Object.assign({ ...now.drafts }, ...theirs) as Drafts,
      said: says ? before.said : now.said,
    }),
  };
}
