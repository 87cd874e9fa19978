import * as v from "valibot";
import type { Drafts } from "../drafts.ts";
import type { GameFormat } from "../save.ts";
import { drafts } from "./shapes.ts";

const entry = v.looseObject({ part: v.string() });
const undoRecord = v.looseObject({
  entry: v.nullable(entry),
  form: v.optional(v.string()),
  drafts,
  told: v.optional(entry),
  retold: v.optional(v.array(v.object({ from: entry, to: entry }))),
});
const version2 = v.looseObject({ game: v.unknown(), journal: v.array(entry), drafts });
const history = v.object({ undo: v.array(undoRecord), redo: v.array(undoRecord) });

/** Version 2 stored wording where version 3 stores ids: in each entry's `part`, and in some drafts. */
export function fromVersion2(save: object, format: GameFormat): object {
  // Anything of another shape is left for the current version's checks to report.
  if (!v.is(version2, save) || !v.is(format.shape, save.game)) return save;

  const newEntry = (old: { part: string }) => ({ ...old, part: format.migratePart(old.part) });
  const newDrafts = (old: Drafts) => format.migrateDrafts?.(old, save.game) ?? old;

  function newRecord(old: v.InferOutput<typeof undoRecord>) {
    const drafts = newDrafts(old.drafts);
    // A form's name is the start of its drafts' keys, so it changes if they do.
    const [key] = Object.keys(drafts);
    const isRenamed = key && !key.startsWith(`${old.form}.`);
    return {
      ...old,
      entry: old.entry && newEntry(old.entry),
      drafts,
      ...(isRenamed && { form: key.slice(0, key.lastIndexOf(".")) }),
      ...(old.told && { told: newEntry(old.told) }),
      ...(old.retold && {
        retold: old.retold.map(({ from, to }) => ({ from: newEntry(from), to: newEntry(to) })),
      }),
    };
  }

  return {
    ...save,
    journal: save.journal.map(newEntry),
    drafts: newDrafts(save.drafts),
    ...(v.is(history, save) && { undo: save.undo.map(newRecord), redo: save.redo.map(newRecord) }),
  };
}
