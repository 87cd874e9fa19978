import { refilled, splitDrafts, usedUp, type Drafts } from "../saves/drafts.ts";
import { canonical, type Step } from "../saves/save.ts";
import { lineTo, type Link } from "./line.ts";

/** How the game's line changed between two looks at it. */
export interface Turn {
  line: Link[];
  left: Link[];
  joined: Link[];
}

export function turnBetween(from: Link | undefined, to: Link): Turn {
  const [old, line] = [lineTo(from), lineTo(to)];
  let shared = 0;
  while (shared < old.length && old[shared] === line[shared]) shared++;
  return { line, left: old.slice(shared), joined: line.slice(shared) };
}

/** The move that a step made or made again, as the save's history holds it. */
const madeBy = ({ step }: Link): Step | undefined => (step.after ? step.undo.added[0] : undefined);

/** What a player typed for a move. */
export function wordsOf(link: Link): string[] {
  const { told, entry, drafts = {} } = madeBy(link) ?? {};
  const said = entry?.lines?.map(({ text }) => text).join(" ") ?? "";
  const typed = Object.values(drafts).filter((text) => /\p{L}/u.test(text) && said.includes(text));
  return [...new Set([...typed, told?.prose ?? ""].map((text) => text.trim()))].filter(Boolean);
}

const gistOf = (link: Link) =>
  canonical([link.step.move ?? madeBy(link)?.entry?.move, wordsOf(link)]);

/** One device's steps that a turn left behind, but for any that someone else made just the same. */
export const lostIn = ({ left, joined }: Turn, device: string): Link[] =>
  left.filter(
    (link) => link.step.by === device && !joined.some((other) => gistOf(other) === gistOf(link)),
  );

/**
 * Drafts belong to one device. Its forms get their words back when its move loses a race or is
 * undone from elsewhere, and give them up when that move is made after all.
 */
export function draftsAfter({ line, left, joined }: Turn, device: string, drafts: Drafts): Drafts {
  const isMine = ({ step }: Link) => step.by === device;
  for (const made of left.filter(isMine).map(madeBy).reverse())
    if (made) drafts = refilled(drafts, made.form, made.drafts);

  for (const link of joined) {
    const { after, redo } = link.step;
    if (!after) drafts = { ...link.step.drafts, ...drafts };
    const made = madeBy(link);
    if (made?.form && canonical(splitDrafts(drafts, made.form)[0]) === canonical(made.drafts))
      drafts = usedUp(drafts, made.form);
    const undone = after && !isMine(link) ? redo.added[0] : undefined;
    const wasMine = (one: Link) => isMine(one) && madeBy(one)?.entry?.id === undone?.entry?.id;
    if (undone?.entry && line.some(wasMine)) drafts = refilled(drafts, undone.form, undone.drafts);
  }
  return drafts;
}
