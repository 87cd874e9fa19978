import * as v from "valibot";

const entry = v.looseObject({
  id: v.number(),
  prose: v.optional(v.string()),
  move: v.optional(v.looseObject({ type: v.string() })),
  awaits: v.optional(v.array(v.string())),
});
const step = v.looseObject({
  entry: v.nullable(entry),
  after: v.number(),
  drafts: v.record(v.string(), v.string()),
});
const history = v.object({ journal: v.array(entry), undo: v.array(step), redo: v.array(step) });

type Entry = v.InferOutput<typeof entry>;
type Step = v.InferOutput<typeof step>;

/** Version 1 stored neither an undo record's form nor its passage. Both are found from its drafts. */
function linked(old: Step, journal: Entry[]) {
  const [key] = Object.keys(old.drafts);
  const next = journal.find(({ id }) => old.entry && id === old.entry.id + 1);
  const told = next?.prose && Object.values(old.drafts).includes(next.prose) ? next : undefined;
  return {
    changes: old.changes,
    entry: old.entry,
    drafts: old.drafts,
    ...(key && { form: key.slice(0, key.lastIndexOf(".")) }),
    ...(told && { told }),
  };
}

/** Version 1 left an undone move's passage in the story, and kept the move's place by an id. */
export function fromVersion1(save: object): object {
  // Anything of another shape is left for the current version's checks to report.
  if (!v.is(history, save)) return save;
  const redo = save.redo.map((old) => linked(old, save.journal));
  const journal = save.journal.map((kept) => ({ ...kept }));
  let from = journal.length;
  for (const { after, entry } of [...save.redo].reverse()) {
    from = journal.findIndex(({ id }) => id === after) + 1 || from;
    const type = entry?.move?.type;
    for (const later of journal.slice(from))
      if (type && later.prose !== undefined) later.awaits = [...(later.awaits ?? []), type];
  }
  const nearest = save.redo.findLast((undone) => undone.entry)?.entry;
  return {
    ...save,
    journal: journal
      .filter(({ id }) => !redo.some(({ told }) => told?.id === id))
      .map((kept) => (kept.awaits ? { ...kept, part: nearest?.part } : kept)),
    undo: save.undo.map((old) => linked(old, save.journal)),
    redo,
  };
}
