import { clearForm, restoreForm, splitDrafts, type Drafts } from "#saves/drafts.ts";
import { stableJson, type UndoRecord } from "#saves/save.ts";
import { pathTo, type CommitNode } from "./commit-graph.ts";

/** How the game's line changed between two looks at it. */
export interface HeadChange {
  line: CommitNode[];
  left: CommitNode[];
  joined: CommitNode[];
}

export function headChange(from: CommitNode | undefined, to: CommitNode): HeadChange {
  const [old, line] = [pathTo(from), pathTo(to)];
  let shared = 0;
  while (shared < old.length && old[shared] === line[shared]) shared++;
  return { line, left: old.slice(shared), joined: line.slice(shared) };
}

/** The move that a step made or made again, as the save's history holds it. */
const undoRecordOf = ({ step }: CommitNode): UndoRecord | undefined =>
  step.after ? step.undo.added[0] : undefined;

/** What a player typed for a move. */
export function typedTextOf(link: CommitNode): string[] {
  const { told, entry, drafts = {} } = undoRecordOf(link) ?? {};
  const said = entry?.lines?.map(({ text }) => text).join(" ") ?? "";
  const typed = Object.values(drafts).filter((text) => /\p{L}/u.test(text) && said.includes(text));
  return [...new Set([...typed, told?.prose ?? ""].map((text) => text.trim()))].filter(Boolean);
}

const moveSignature = (link: CommitNode) =>
  stableJson([link.step.move ?? undoRecordOf(link)?.entry?.move, typedTextOf(link)]);

/** One device's steps that a turn left behind, but for any that someone else made just the same. */
export const droppedCommits = ({ left, joined }: HeadChange, device: string): CommitNode[] =>
  left.filter(
    (link) =>
      link.step.by === device &&
      !joined.some((other) => moveSignature(other) === moveSignature(link)),
  );

/**
 * Drafts belong to one device. Its forms get their words back when its move loses a race or is
 * undone from elsewhere, and give them up when that move is made after all.
 */
export function draftsAfter(
  { line, left, joined }: HeadChange,
  device: string,
  drafts: Drafts,
): Drafts {
  const isMine = ({ step }: CommitNode) => step.by === device;
  for (const made of left.filter(isMine).map(undoRecordOf).reverse())
    if (made) drafts = restoreForm(drafts, made.form, made.drafts);

  for (const link of joined) {
    const { after, redo } = link.step;
    if (!after) drafts = { ...link.step.drafts, ...drafts };
    const made = undoRecordOf(link);
    if (made?.form && stableJson(splitDrafts(drafts, made.form)[0]) === stableJson(made.drafts))
      drafts = clearForm(drafts, made.form);
    const undone = after && !isMine(link) ? redo.added[0] : undefined;
    const wasMine = (one: CommitNode) =>
      isMine(one) && undoRecordOf(one)?.entry?.id === undone?.entry?.id;
    if (undone?.entry && line.some(wasMine))
      drafts = restoreForm(drafts, undone.form, undone.drafts);
  }
  return drafts;
}
