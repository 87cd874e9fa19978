/** One change to a text: the characters from `start` up to `end` are replaced. */
export interface TextEdit {
  start: number;
  end: number;
  inserted: string;
}

/** How many characters before a caret are looked for, when the text around it has been replaced. */
const CONTEXT = 20;

/** The smallest single edit that turns `before` into `after`. */
function editBetween(before: string, after: string): TextEdit {
  const shortest = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === after[head]) head++;
  while (tail < shortest - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return {
    start: head,
    end: before.length - tail,
    inserted: after.slice(head, after.length - tail),
  };
}

/**
 * Where a position in `before` is in `after`. Text that is inserted exactly at the position goes
 * after it, so that two people who type at the same place each write an unbroken run.
 */
export function mapPosition(position: number, before: string, after: string): number {
  const { start, end, inserted } = editBetween(before, after);
  if (position <= start) return position;
  if (position >= end) return position + after.length - before.length;
  // There were changes on both sides of it, so it follows the text that it followed before.
  for (let length = Math.min(CONTEXT, position - start); length > 0; length--) {
    const found = inserted.indexOf(before.slice(position - length, position));
    if (found >= 0) return start + found + length;
  }
  return start + inserted.length;
}

/** Applies to `theirs` the edit that turned `base` into `ours`. Nothing that they added is removed. */
export function mergeEdit(base: string, ours: string, theirs: string): string {
  if (theirs === base) return ours;
  const { start, end, inserted } = editBetween(base, ours);
  const from = mapPosition(start, base, theirs);
  const removes = theirs.startsWith(base.slice(start, end), from) ? end - start : 0;
  return theirs.slice(0, from) + inserted + theirs.slice(from + removes);
}
