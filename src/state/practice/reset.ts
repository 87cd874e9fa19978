import { splitDrafts } from "#saves/drafts.ts";
import type { Drafts } from "../desk/desk.ts";
import type { Practice } from "./practice-table.ts";

/** The part of a practice table that one island shows. */
export interface ResetScope<Table> {
  /** The fields that the island shows, as they are after a reset. */
  reset(table: Table): Partial<Table>;
  /** The forms whose drafts it shows. */
  forms?: string[];
  /** Whether it shows the lines of the last move. */
  clearsLog?: boolean;
}

type Change<Table> = (current: Practice<Table>) => Practice<Table>;

export interface Reset<Table> {
  apply: Change<Table>;
  undo: Change<Table>;
}

/** A reset of one island's part, and the change that takes it back. Neither touches the rest. */
export function planReset<Table>(
  before: Practice<Table>,
  { reset, forms = [], clearsLog }: ResetScope<Table>,
): Reset<Table> {
  const resetFields = reset(before.table);
  const keys = Object.keys(resetFields) as (keyof Table)[];
  const formerFields = Object.fromEntries(keys.map((key) => [key, before.table[key]]));
  const formerDrafts = forms.map((form) => splitDrafts(before.drafts, form)[0]);
  const withoutForms = (drafts: Drafts) =>
    forms.reduce((rest, form) => splitDrafts(rest, form)[1], drafts);
  return {
    apply: (current) => ({
      table: { ...current.table, ...resetFields },
      drafts: withoutForms(current.drafts),
      said: clearsLog ? [] : current.said,
    }),
    undo: (current) => ({
      table: { ...current.table, ...formerFields },
      drafts: Object.assign({ ...current.drafts }, ...formerDrafts) as Drafts,
      said: clearsLog ? before.said : current.said,
    }),
  };
}
