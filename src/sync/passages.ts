import * as v from "valibot";
import * as Y from "yjs";
import { entryShape } from "#saves/format/parse.ts";
import { text, whole } from "#saves/format/shapes.ts";
import { LIMITS } from "#saves/limits.ts";
import type { JournalEntryData } from "#saves/save.ts";
import type { Commit, Snapshot } from "./commits.ts";

const { id } = entryShape.entries;
/** Where a passage was begun, which is where it stands until a step takes it into the line. */
const placing = v.object({
  id,
  after: v.optional(id),
  part: text,
  order: whole(0, LIMITS.entries),
  /** The words that it came with, if it came with a move. They stand or fall with that move. */
  told: v.optional(text),
});

const isLowSurrogate = (words: string, at: number) => /[\udc00-\udfff]/.test(words[at] ?? "");

/** Changes only the stretch that differs, so that others may be typing elsewhere in the passage. */
function rewrite(shared: Y.Text, words: string): void {
  const old = shared.toString();
  const most = Math.min(old.length, words.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === words[head]) head++;
  if (isLowSurrogate(old, head)) head--;
  while (tail < most - head && old.at(-1 - tail) === words.at(-1 - tail)) tail++;
  if (isLowSurrogate(old, old.length - tail)) tail--;
  shared.delete(head, old.length - head - tail);
  shared.insert(head, words.slice(head, words.length - tail));
}

/** The prose of a table. It lies outside the line of steps, so typing never loses a race. */
export function createPassages(doc: Y.Doc) {
  const [texts, placings] = [doc.getMap("texts"), doc.getMap("placings")];

  function textOf(id: number): Y.Text | undefined {
    const shared = texts.get(`${id}`);
    return shared instanceof Y.Text ? shared : undefined;
  }
  const wordsOf = (id: number) => textOf(id)?.toString() ?? "";

  /** Takes in the prose that an edit added or changed. */
  function write(before: JournalEntryData[], after: JournalEntryData[], withMove: boolean): void {
    const old = new Map(before.map(({ id, prose }) => [id, prose]));
    after.forEach(({ id, part, prose }, at) => {
      if (prose === undefined || prose === old.get(id)) return;
      const shared = textOf(id);
      if (shared) {
        // A move that blanks a passage, or brings one back, leaves its words as they are.
        if (!withMove || (prose && old.get(id))) rewrite(shared, prose);
        return;
      }
      texts.set(`${id}`, new Y.Text(prose));
      const told = withMove ? { told: prose } : {};
      placings.set(`${id}`, {
        id,
        after: after[at - 1]?.id ?? 0,
        part,
        order: texts.size,
        ...told,
      });
    });
  }

  /** The passages that a move takes out of the story, and those that it brings back. */
  function withdrawals(
    from: Snapshot,
    before: JournalEntryData[],
    after: JournalEntryData[],
  ): Commit["withdrawn"] {
    const now = new Map(after.map(({ id, prose }) => [id, prose]));
    return Object.fromEntries([
      ...before.flatMap(({ id, prose }) => (prose && !now.get(id) ? [[id, prose]] : [])),
      ...after.flatMap(({ id, prose }) => (prose && id in from.withdrawn ? [[id, null]] : [])),
    ]);
  }

  /** A position's journal with its words, and with the passages that no step has taken in yet. */
  function journalAt({ journal, withdrawn }: Snapshot, partNow: string): JournalEntryData[] {
    const placed = new Set<string>();
    const story = journal.map((entry) => {
      if (entry.prose === undefined) return entry;
      placed.add(`${entry.id}`);
      const words = wordsOf(entry.id);
      return { ...entry, prose: words === withdrawn[entry.id] ? "" : words };
    });
    const loose = [...placings]
      .flatMap(([key, one]) => (!placed.has(key) && v.is(placing, one) ? [one] : []))
      .sort((a, b) => a.order - b.order || a.id - b.id);
    for (const { id, after, part, told } of loose) {
      const prose = wordsOf(id);
      if (prose === (withdrawn[id] ?? told) || story.some((entry) => entry.id === id)) continue;
      const at = story.findLastIndex((entry) => entry.id === after) + 1 || story.length;
      const [above, below] = [story[at - 1]?.part, story[at]?.part ?? partNow];
      story.splice(at, 0, { id, part: part === above ? part : below, prose });
    }
    return story;
  }

  return { write, withdrawals, journalAt };
}
