import * as v from "valibot";
import * as Y from "yjs";
import { entryShape } from "#saves/format/parse.ts";
import { question, text, whole } from "#saves/format/shapes.ts";
import { LIMITS } from "#saves/limits.ts";
import type { GameFormat, JournalEntryData } from "#saves/save.ts";
import type { Commit, Snapshot } from "./commits.ts";

const { id } = entryShape.entries;
/** Where a passage was begun. It is shown there, uncommitted, until a commit puts it in the journal. */
const placingShape = v.object({
  id,
  after: v.optional(id),
  part: text,
  question: v.optional(question),
  order: whole(0, LIMITS.entries),
  /** The commit at or with which it was begun. It shows only on branches that have that commit. */
  commit: v.optional(text),
  /** Release 2 has this in place of `commit`: the words that came with a move, and go with it. */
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

/** The stretch of two journals between their common start and their common end. */
function changedStretch(before: JournalEntryData[], after: JournalEntryData[]) {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (end < most - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  const [old, changed] = [before, after].map((journal) =>
    journal.slice(start, journal.length - end),
  );
  return { start, old: old ?? [], changed: changed ?? [] };
}

interface Listener {
  /** The words of a passage have changed. */
  onText(id: number, isLocal: boolean): void;
  /** A passage has been added, or shown on another branch. */
  onPlacing(): void;
}

/** The prose of a table. It is shared text outside the commits, so typing never crosses with a move. */
export function createPassages(doc: Y.Doc, format: GameFormat, { onText, onPlacing }: Listener) {
  const [texts, placings] = [doc.getMap("texts"), doc.getMap("placings")];
  /** "7 abc" says that passage 7 also shows on the branches that have commit abc. */
  const carriedOver = doc.getMap("carried");
  const cachedWords = new Map<number, string>();
  /** The last entry made from each blank one. Screens redraw only the entries that are new objects. */
  const cachedEntries = new WeakMap<JournalEntryData, JournalEntryData>();

  texts.observeDeep((events, { local }) => {
    for (const { path } of events) {
      if (!path.length) onPlacing();
      else if (cachedWords.delete(Number(path[0]))) onText(Number(path[0]), local);
    }
  });
  const checkedPlacings = new Map<number, v.InferOutput<typeof placingShape>>();
  function checkPlacing(key: string): void {
    const placing = placings.get(key);
    if (v.is(placingShape, placing)) checkedPlacings.set(placing.id, placing);
  }
  for (const key of placings.keys()) checkPlacing(key);
  placings.observe(({ keysChanged }) => keysChanged.forEach(checkPlacing));
  for (const map of [placings, carriedOver]) map.observe(onPlacing);

  function textOf(id: number): Y.Text | undefined {
    const shared = texts.get(`${id}`);
    return shared instanceof Y.Text ? shared : undefined;
  }

  function wordsOf(id: number): string {
    const words = cachedWords.get(id) ?? textOf(id)?.toString();
    if (words !== undefined) cachedWords.set(id, words);
    return words ?? "";
  }

  /** Takes in the prose that an edit added or changed, at the head `commit` or together with that commit. */
  function write(
    before: JournalEntryData[],
    after: JournalEntryData[],
    commit: string,
    withCommit: boolean,
  ): void {
    const { start, old, changed } = changedStretch(before, after);
    const oldProse = new Map(old.map(({ id, prose }) => [id, prose]));
    changed.forEach(({ id, part, prose, question }, at) => {
      if (prose === undefined || prose === oldProse.get(id)) return;
      const shared = textOf(id);
      if (shared) {
        // A commit that blanks a passage, or brings one back, leaves its words as they are.
        if (!withCommit || (prose && oldProse.get(id))) rewrite(shared, prose);
        return;
      }
      texts.set(`${id}`, new Y.Text(prose));
      const above = after[start + at - 1]?.id ?? 0;
      placings.set(`${id}`, {
        id,
        after: above,
        part,
        order: placings.size,
        commit,
        ...(question && { question }),
      });
    });
  }

  /** The passages that a commit takes out of the story, and those that it brings back. */
  function withdrawals(
    from: Snapshot,
    before: JournalEntryData[],
    after: JournalEntryData[],
  ): Commit["withdrawn"] {
    const { old, changed } = changedStretch(before, after);
    const now = new Map(changed.map(({ id, prose }) => [id, prose]));
    return Object.fromEntries([
      ...old.flatMap(({ id, prose }) => (prose && !now.get(id) ? [[id, prose]] : [])),
      ...changed.flatMap(({ id, prose }) => (prose && id in from.withdrawn ? [[id, null]] : [])),
    ]);
  }

  function withWords(blank: JournalEntryData, withdrawn?: string): JournalEntryData {
    const words = wordsOf(blank.id);
    const prose = words === withdrawn ? "" : words;
    const cached = cachedEntries.get(blank);
    const entry = cached?.prose === prose ? cached : { ...blank, prose };
    cachedEntries.set(blank, entry);
    return entry;
  }

  /** A snapshot's journal with its words, and with the uncommitted passages of its branch, whose indexes it lists. */
  function journalAt({ journal: blanks, withdrawn, game }: Snapshot, branch: Set<string>) {
    const committed = new Set<number>();
    const withdrawnWords = new Map(
      Object.entries(withdrawn).map(([id, words]) => [Number(id), words]),
    );
    const journal = blanks.map((entry) => {
      if (entry.prose === undefined) return entry;
      committed.add(entry.id);
      return withWords(entry, withdrawnWords.get(entry.id));
    });
    const carried = new Set(
      [...carriedOver.keys()]
        .map((key) => key.split(" "))
        .flatMap(([id, commit = ""]) => (branch.has(commit) ? [Number(id)] : [])),
    );
    const candidates = [...checkedPlacings.values()]
      .filter(({ id }) => !committed.has(id))
      .filter(({ id, commit }) => !commit || branch.has(commit) || carried.has(id))
      .sort((a, b) => a.order - b.order || a.id - b.id);

    const uncommitted: JournalEntryData[] = [];
    for (const { id, after, part, told, question } of candidates) {
      const prose = wordsOf(id);
      if (prose === (withdrawn[id] ?? told) || journal.some((entry) => entry.id === id)) continue;
      const at = journal.findLastIndex((entry) => entry.id === after) + 1 || journal.length;
      const [above, below] = [journal[at - 1]?.part, journal[at]?.part ?? format.partOf(game)];
      const entry = {
        id,
        part: format.migratePart(part) === above ? above : below,
        prose,
        ...(question && { question }),
      };
      journal.splice(at, 0, entry);
      uncommitted.push(entry);
    }
    return { journal, uncommitted: uncommitted.map((entry) => journal.lastIndexOf(entry)) };
  }

  return {
    write,
    withdrawals,
    journalAt,
    wordsOf,
    /** Shows a passage of another branch on this commit's branch too. */
    carryOver: (id: number, commit: string) => void carriedOver.set(`${id} ${commit}`, true),
  };
}
